import { sql } from 'kysely';
import { findNotices } from '@/lib/backend/sales/search/filters';
import type { Searcher } from '@/lib/backend/sales/search/searcher';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { BELL, PREVIEW_DAYS } from '@/lib/domain/subscriptions';
import { DAY, formatDay } from '@/lib/domain/time';
import { MARK } from './mark';

const NAME = '示例：专线、云和等保';
const FILTER = { keyword: '专线|云|等保 -监理' };

/** It is paused, so that nobody is told of real notices without having asked. */
export async function addSampleSubscription(searcher: Searcher): Promise<void> {
  const { db, userId, now } = searcher;
  const id = `${MARK}${now}`;
  await db
    .insertInto('subscriptions')
    .values({
      ...{ id, ownerId: userId, name: NAME, mode: 'digest', enabled: 0, createdAt: now },
      ...{ filter: toJson(FILTER), channels: toJson([BELL]) },
    })
    .execute();
  const { query } = await findNotices(searcher, { ...FILTER, startDate: formatDay(now - PREVIEW_DAYS * DAY) });
  const found = await query
    .where(sql<boolean>`notices.sample = 1`)
    .select('notices.id')
    .execute();
  const hits = found.map((notice) => ({ subscriptionId: id, noticeId: notice.id, foundAt: now, told: 1 as const }));
  if (hits.length > 0) await db.insertInto('subscriptionHits').values(hits).execute();
}

/** One that its owner has switched on or edited is theirs, and stays. */
export async function removeSampleSubscription(tx: Db): Promise<void> {
  await tx
    .deleteFrom('subscriptions')
    .where('id', 'like', `${MARK}%`)
    .where((row) => row.and({ enabled: 0, name: NAME, filter: toJson(FILTER) }))
    .execute();
}
