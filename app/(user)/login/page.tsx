import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { EntryCard } from '@/components/account/entry-card';
import { SecondStep } from '@/components/account/second-factor/second-step';
import { SignInTabs } from '@/components/account/sign-in/sign-in-tabs';
import { SilentSignOn } from '@/components/account/sign-in/silent-sign-on';
import { Link } from '@/components/ui/link';
import { definePage } from '@/components/ui/page/define-page';
import { toQuery } from '@/lib/domain/route';
import { chatAppOf } from '@/lib/domain/sign-on';
import { single, withinWorkbench } from '@/lib/web/addresses';
import { call } from '@/lib/web/api';
import { NONCE_HEADER } from '@/lib/web/security-headers';
import { silentProvider } from '@/lib/web/sign-on';
import { getViewer } from '@/lib/web/viewer';

export default definePage('/login', async ({ query, user, t }) => {
  const next = withinWorkbench(single(query.redirect));
  if (user) redirect(next);
  if ((await getViewer()).halfway) {
    const { enrolled } = await call('GET /account/secondFactor');
    return <SecondStep next={next} offer={enrolled ? null : await call('POST /account/secondFactor/offer')} />;
  }
  const [request, options] = await Promise.all([headers(), call('GET /web/loginOptions')]);
  const silent = !query.tab && (await silentProvider(options));
  if (silent) {
    const byPassword = (
      <Link href={`/login${toQuery({ redirect: next, tab: 'phone' })}`}>{t('signIn.tabs.phone')}</Link>
    );
    return (
      <EntryCard title={t('signOn.underWay', { name: silent.name })} footer={byPassword}>
        <SilentSignOn provider={silent.provider} next={next} nonce={request.get(NONCE_HEADER) ?? ''} />
      </EntryCard>
    );
  }
  const agent = request.get('user-agent') ?? '';
  return (
    <EntryCard>
      <SignInTabs
        {...{ options, next }}
        tab={single(query.tab)}
        onPhone={agent.includes('Mobi')}
        inApp={chatAppOf(agent)}
      />
    </EntryCard>
  );
});
