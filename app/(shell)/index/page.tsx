import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { SetUpNotes } from '@/components/config/set-up-notes';
import { FirstRun } from '@/components/home/first-run';
import { MyDay } from '@/components/home/my-day';
import { SampleNote } from '@/components/home/sample-note';
import { Welcome } from '@/components/home/welcome';
import { PursuitSummary } from '@/components/pursuits/summary';
import { timeOfDay } from '@/components/shell/time-of-day';
import { StaleNote } from '@/components/sources/stale-note';
import { Link } from '@/components/ui/link';
import { Note } from '@/components/ui/note';
import { definePage, type PageContext } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { regionName } from '@/lib/domain/regions';
import { toQuery } from '@/lib/domain/route';
import { daysBetween, startOf } from '@/lib/domain/time';
import { HOME, signInAddress, single } from '@/lib/web/addresses';
import { call, send } from '@/lib/web/api';
import { APP_PARAMETER } from '@/lib/web/browser-cookies';
import { homePage } from '@/lib/web/menus';
import { may } from '@/lib/web/pages';
import { silentProvider } from '@/lib/web/sign-on';

/** Longer than a weekend. */
const QUIET_DAYS = 3;

async function Home({ user, query, t }: PageContext<'/index'>): Promise<ReactNode> {
  if (!user && (await silentProvider())) redirect(signInAddress(HOME));
  const app = single(query[APP_PARAMETER]);
  const home = await homePage(app);
  if (home !== HOME) redirect(home + toQuery({ [APP_PARAMETER]: app }));
  if (!user || !may(user, 'notice:query')) return <Welcome signedIn={user !== null} />;
  const [{ newestPublishedAt: newest }, sample, profile] = await Promise.all([
    call('GET /workbenches/straw/subject/overview'),
    call('GET /workbenches/sample/status'),
    call('GET /workbenches/search/fit'),
  ]);
  const title = t('home.hello', { greeting: t(`shell.greeting.${timeOfDay(user.now)}`), name: user.nickName });
  const sampleNote = <SampleNote status={sample} mayChange={may(user, 'notice:import')} />;
  if (!newest) {
    return (
      <Page title={title} description={t('home.empty')}>
        <SetUpNotes />
        {sampleNote}
        <FirstRun user={user} sampleIsAbsent={sample.state === 'absent'} />
      </Page>
    );
  }
  const days = daysBetween(startOf(newest) ?? user.now, user.now);
  const regions = profile.regions.map(regionName).join(' / ') || t('home.everywhere');
  const description = (
    <>
      {t('search.freshness', { time: newest })} · {t('home.regions', { regions })} ·{' '}
      <Link href="/account/settings/fit">{t('fit.open')}</Link>
    </>
  );
  return (
    <Page title={title} description={description}>
      <SetUpNotes />
      {sampleNote}
      <StaleNote />
      {days > QUIET_DAYS && sample.state === 'absent' && <Note severity="warning">{t('home.quiet', { days })}</Note>}
      <MyDay user={user} profile={profile} query={query}>
        <PursuitSummary user={user} />
      </MyDay>
    </Page>
  );
}

export default definePage('/index', Home, () => [
  send('GET /workbenches/straw/subject/overview'),
  send('GET /workbenches/sample/status'),
  send('GET /workbenches/search/fit'),
]);
