import { sql } from 'kysely';
import { z } from 'zod';
import type { Job, JobContext } from '@/lib/backend/platform/jobs/job';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { occasionOf, type Occasion } from '@/lib/backend/platform/services';
import { conditionsOf } from '@/lib/backend/sales/search/filters';
import { loadSearchTexts } from '@/lib/backend/records/notices/reindex';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { loadLookalikes } from '@/lib/backend/sales/search/strays';
import { loadSynonyms, termsOf } from '@/lib/backend/sales/search/synonyms';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { activeSubscriptions } from './active';
import { sendAlerts } from './alerts';
import type { SubscriptionRow } from './tables';
import { wordMatcher } from './word-matcher';

const NOTICES_A_RUN = 1000;
const SUBSCRIPTIONS_A_TRANSACTION = 100;

/** Turns new notices into hits. Arrivals queue it under the timer's key, so only one runs; the timer is a safety net. */
export const matchSubscriptions: Job<object> = {
  kind: 'matchSubscriptions',
  payload: z.object({}),
  cron: '*/10 * * * *',
  lane: 'alerts',
  async run(_payload, context) {
    const { db, clock, finish } = context;
    const waiting = await db
      .selectFrom('subscriptionArrivals')
      .selectAll()
      .orderBy('id')
      .limit(NOTICES_A_RUN)
      .execute();
    if (waiting.length > 0)
      await recordHits(context, new Map(waiting.map((row) => [row.noticeId, fromJson(row.knownAs)])));
    await finish(async (tx) => {
      const ids = waiting.map(({ id }) => id);
      if (ids.length === 0) return;
      await tx.deleteFrom('subscriptionArrivals').where('id', 'in', ids).execute();
      await enqueue(tx, sendAlerts, {}, { now: clock.now() });
    });
    // What arrived while this job was open could not queue another.
    await db.transaction().execute(async (tx) => {
      await lockNotices(tx);
      const more = await tx.selectFrom('subscriptionArrivals').select('id').limit(1).executeTakeFirst();
      if (more) await enqueue(tx, matchSubscriptions, {}, { now: clock.now(), key: 'timer' });
    });
  },
};

/** `arrivals` gives each notice the ids under which it was known before its body came. */
async function recordHits({ db, transact, ...services }: JobContext, arrivals: Map<string, string[]>): Promise<void> {
  const [subscriptions, synonyms, notices, earlier] = await Promise.all([
    activeSubscriptions(db).execute(),
    loadSynonyms(db),
    loadSearchTexts(db, [...arrivals.keys()]),
    hitsOn(db, [...arrivals.values()].flat()),
  ]);
  const searches = subscriptions.map((row) => ({ row, ...termsOf(fromJson(row.filter), synonyms) }));
  const holding = wordMatcher(
    notices.map(({ text }) => text),
    searches,
    await loadLookalikes(db),
  );
  for (const slice of inSlices(searches, SUBSCRIPTIONS_A_TRANSACTION)) {
    await transact(async (tx) => {
      for (const search of slice) {
        const keys = holding(search).flatMap((index) => {
          const notice = notices[index];
          const isNews = notice && !arrivals.get(notice.id)?.some((id) => earlier.has(search.row.id + id));
          return isNews ? notice.sortKey : [];
        });
        if (keys.length > 0) await insertHits(tx, search.row, keys, occasionOf(services));
      }
    });
  }
}

/** The rest of the filter is the search's own SQL. */
async function insertHits(
  tx: Db,
  { id, ownerId, filter }: SubscriptionRow,
  keys: number[],
  { now, registry }: Occasion,
): Promise<void> {
  const key = sql.ref<number>('notices.sortKey');
  const conditions = await conditionsOf({ db: tx, userId: ownerId, now, registry }, fromJson(filter), key);
  await sql`insert into "subscriptionHits" ("subscriptionId", "noticeId", "foundAt", told)
    select ${id}, notices.id, ${sql.lit(Math.floor(now))}, 0 from notices
    where ${sql.join([sql`${key} in (${sql.raw(keys.join())})`, ...conditions], sql` and `)}
    on conflict do nothing`.execute(tx);
}

async function hitsOn(db: Db, noticeIds: string[]): Promise<Set<string>> {
  const pairs = new Set<string>();
  for (const ids of inSlices(noticeIds)) {
    const hits = await db.selectFrom('subscriptionHits').selectAll().where('noticeId', 'in', ids).execute();
    for (const { subscriptionId, noticeId } of hits) pairs.add(subscriptionId + noticeId);
  }
  return pairs;
}
