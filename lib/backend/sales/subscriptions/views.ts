import { totalOf, type Section } from '@/lib/backend/messaging/outbox/letter';
import { channelsOf } from '@/lib/backend/messaging/delivery/own-channels';
import type { ActorContext } from '@/lib/backend/access/handler';
import { linksOf } from '@/lib/backend/records/projects/listing';
import { headOf } from '@/lib/backend/records/notices/head';
import { isMarked } from '@/lib/backend/sales/search/marks';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { BriefNotice, Digest, Subscription } from '@/lib/contract/subscriptions';
import { isRobot } from '@/lib/domain/delivery';
import { lineFactsOf } from '@/lib/backend/records/product-lines/queries';
import { conditionsInWords, phrased } from './conditions';
import { outletsOf } from './outlets';
import type { SubscriptionRow } from './tables';

export async function subscriptionView({ db, t }: ActorContext, row: SubscriptionRow): Promise<Subscription> {
  const filter = fromJson(row.filter);
  const [own, conditions, { recentHits }] = await Promise.all([
    channelsOf(db, row.ownerId),
    conditionsInWords(db, filter, t),
    db
      .selectFrom('subscriptionHits')
      .innerJoin('notices', 'notices.id', 'noticeId')
      .select(({ fn }) => fn.countAll<number>().as('recentHits'))
      .where('subscriptionId', '=', row.id)
      .executeTakeFirstOrThrow(),
  ]);
  const channels = outletsOf(row, own).map((id) => {
    const channel = own.find((candidate) => candidate.id === id);
    if (!channel) return { id, label: t('inbox.bell'), failing: false };
    const label = isRobot(channel.kind) ? channel.name : t(`delivery.kinds.${channel.kind}`);
    return { id, label, failing: channel.problem !== null };
  });
  return {
    ...row,
    filter,
    channels,
    recentHits,
    enabled: row.enabled === 1,
    conditions: conditions.map((one) => phrased(one, t)),
  };
}

/** In the order given, without those that have been removed. */
export async function briefNotices({ db, actor, now }: ActorContext, ids: string[]): Promise<BriefNotice[]> {
  if (ids.length === 0) return [];
  const notices = await db
    .selectFrom('notices')
    .selectAll()
    .select(isMarked(actor.userId, 'read').as('read'))
    .where('id', 'in', ids)
    .execute();
  const links = await linksOf(db, notices, now);
  const lines = await lineFactsOf(
    db,
    notices.map(({ sortKey }) => sortKey),
  );
  return notices
    .toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    .map((notice) => ({
      ...notice,
      ...headOf(notice, links(notice), now),
      ...lines(notice.sortKey),
      winners: fromJson(notice.winners),
      read: Boolean(notice.read),
      snippet: null,
    }));
}

export async function sectionView(context: ActorContext, section: Section): Promise<Digest['sections'][number]> {
  const { heading, link = null, noticeIds } = section;
  const rows = await briefNotices(context, noticeIds);
  return { heading: heading ? context.t(heading.key, heading.values) : '', total: totalOf(section), link, rows };
}
