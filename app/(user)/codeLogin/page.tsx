import { redirect } from 'next/navigation';
import { EntryCard } from '@/components/account/entry-card';
import { FirstSignOn } from '@/components/account/sign-in/first-sign-on';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { toQuery } from '@/lib/domain/route';
import { HOME, single, withinWorkbench } from '@/lib/web/addresses';
import { send } from '@/lib/web/api';
import { keptBrowserToken } from '@/lib/web/session';

export default definePage('/codeLogin', async ({ query, user, title, t }) => {
  if (query.state || query.code) redirect(`/api/sign-on-return${toQuery(query)}`);
  const state = single(query.bind) ?? '';
  const reply = await send('POST /web/signOn/attempt', { state, browserToken: await keptBrowserToken() });
  const next = reply.success ? withinWorkbench(reply.data.next) : HOME;
  if (user) redirect(next);
  const back = <Link href={`/login${toQuery({ redirect: next, tab: 'phone' })}`}>{t('signIn.back')}</Link>;
  return reply.success ? (
    <EntryCard title={t('signOn.bindTitle')} footer={back}>
      <FirstSignOn attempt={reply.data} {...{ state, next }} />
    </EntryCard>
  ) : (
    <EntryCard title={title} footer={back}>
      <Note severity="warning">{t('signOn.problems.stale')}</Note>
    </EntryCard>
  );
});
