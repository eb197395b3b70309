import type { Feed } from '@/lib/backend/intake/sources/model/types';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Services } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { interactiveFetch } from '../fetch/fetcher';
import { usualHabit } from '../health/habits';
import { hasRules, portalOf, settingsOf } from '../sources/open';
import type { Source } from '../tables';
import { noting, recordingFile, type Exchange } from './recording';
import type { Outcome } from './tables';
import { trySite } from './try-site';

/** A source's lists, with any that failed in its last run in front. */
async function troubledFirst(db: Db, sourceId: string, feeds: Feed[]): Promise<Feed[]> {
  const last = await db
    .selectFrom('sourceRuns')
    .select('notes')
    .where((run) => run.and({ sourceId, kind: 'live' }))
    .where('status', '!=', 'running')
    .orderBy('startedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const troubled = (last ? fromJson(last.notes) : []).flatMap(({ level, feed }) =>
    level === 'error' ? JSON.stringify(feed) : [],
  );
  const failed = ({ label }: Feed): number => Number(troubled.includes(JSON.stringify(label)));
  return feeds.toSorted((a, b) => failed(b) - failed(a));
}

/** Tries a source against its site, at the site's pace. The recording is there when it failed. */
export async function trySource(
  services: Services,
  source: Source,
): Promise<{ outcome: Outcome; recording: string | null }> {
  const { db, clock } = services;
  const [portal, settings] = [portalOf(source), settingsOf(source, services.settings)];
  if (!portal.settings.safeParse(settings).success) {
    return { outcome: { verdict: 'tryLater', problem: { key: 'collect.badSettings' }, notices: [] }, recording: null };
  }
  const feeds = await troubledFirst(db, source.id, portal.open(settings).feeds);
  const lists = await Promise.all(feeds.map(async ({ key }) => ({ key, usual: await usualHabit(db, source.id, key) })));
  const trial = { portal, settings, lists, now: clock.now() };
  const exchanges: Exchange[] = [];
  const outcome = await trySite(trial, noting(interactiveFetch(services, portal.pace), exchanges));
  const recording = { ...trial, portal: portal.code, verdict: outcome.verdict, exchanges };
  return { outcome, recording: outcome.verdict === 'works' ? null : recordingFile(recording) };
}

export function adviceFor(source: Source, { verdict }: Outcome, t: Translate): string | null {
  if (verdict === 'works') return null;
  return t(verdict === 'layoutChanged' && !hasRules(source) ? 'collect.advice.addAnew' : `collect.advice.${verdict}`);
}
