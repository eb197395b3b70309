import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { LISTED, type Section } from '@/lib/backend/messaging/outbox/letter';
import { findNotices } from '@/lib/backend/sales/search/filters';
import { rankingFor } from '@/lib/backend/sales/search/fit';
import { inOrder } from '@/lib/backend/sales/search/order';
import type { Searcher } from '@/lib/backend/sales/search/searcher';
import { fromJson } from '@/lib/backend/platform/core/json';
import { paginate } from '@/lib/backend/platform/store/paging';
import type { NoticeFilter, NoticeQuery } from '@/lib/contract/notice-query';
import { typesUnder, type NoticeType } from '@/lib/domain/notice-types';
import { searchAddress } from '@/lib/domain/subscriptions';
import { DAY, formatDay } from '@/lib/domain/time';
import { TYPE } from '@/lib/domain/notice-types';
import type { SubscriptionRow } from './tables';

/** What another feature adds to a user's own digest. It never goes to a group. */
export type DigestPart = (searcher: Searcher) => Promise<Section[]>;

type Listing = Omit<Section, 'heading'>;

const AWARDS: NoticeType[] = [TYPE.candidates, TYPE.award, TYPE.singleSourceResult];
const INTENTIONS: NoticeType[] = [TYPE.disclosure];
const CLOSING_DAYS = 3;
const OPEN_FOR_AT_MOST = 120 * DAY;
const ENDING_DAYS = 180;
const ANY_STAGE = { type: undefined, open: undefined, callsOnly: undefined };
const MONDAY = 1;

/** A subscription's morning, and the hits that this deals with. */
export async function morningOf(
  searcher: Searcher,
  { id, name, filter: stored }: SubscriptionRow,
): Promise<{ sections: Section[]; told: string[] }> {
  const { db, now } = searcher;
  const filter = fromJson(stored);
  const yesterday = formatDay(now - DAY);
  const heading = (part: 'new' | 'closing' | 'won' | 'intentions' | 'contracts' | 'recurring'): Section['heading'] => ({
    key: `subscriptions.sections.${part}`,
    values: { name },
  });
  const hits = await db
    .selectFrom('subscriptionHits')
    .innerJoin('notices', 'notices.id', 'noticeId')
    .select(['noticeId', 'type', 'publishedAt'])
    .where((row) => row.and({ subscriptionId: id, told: 0 }))
    .orderBy('sortKey', 'desc')
    .execute();
  // Awards and intentions have sections of their own, by day. One that came too late for that counts as new.
  const ownSection = [...AWARDS, ...INTENTIONS].flatMap(typesUnder);
  const hasSection = ({ type, publishedAt }: (typeof hits)[number]): boolean =>
    type !== null && ownSection.includes(type) && publishedAt >= yesterday;
  const fresh = hits.filter((hit) => !hasSection(hit)).map(({ noticeId }) => noticeId);
  const told = hits.filter((hit) => !hasSection(hit) || hit.publishedAt < formatDay(now));

  const ofYesterday = { ...filter, ...ANY_STAGE, startDate: yesterday, endDate: yesterday };
  const closing = { closingInDays: CLOSING_DAYS, startDate: formatDay(now - OPEN_FOR_AT_MOST) };
  const sections = [
    { heading: heading('new'), noticeIds: fresh.slice(0, LISTED), total: fresh.length, link: searchAddress(filter) },
    { heading: heading('closing'), ...(await searched(searcher, { ...filter, ...closing, sortField: 'bidDeadline' })) },
    { heading: heading('won'), ...(await searched(searcher, { ...ofYesterday, type: AWARDS })) },
    { heading: heading('intentions'), ...(await searched(searcher, { ...ofYesterday, type: INTENTIONS })) },
    { heading: heading('contracts'), ...(await comingAgain(searcher, filter, 'contract')) },
    { heading: heading('recurring'), ...(await comingAgain(searcher, filter, 'recurring')) },
  ];
  return { sections: sections.filter(({ total }) => total), told: told.map(({ noticeId }) => noticeId) };
}

/** A section that is a search, and links to it. The sample's invented notices are never sent. */
export async function searched(searcher: Searcher, query: NoticeQuery): Promise<Listing> {
  return { ...(await listed(searcher, query)), link: searchAddress(query) };
}

/**
 * On Mondays, for the week's visits: the purchases whose contracts end within half a year, or whose yearly call is
 * expected now, and which have not been tendered again.
 */
export async function comingAgain(
  searcher: Searcher,
  filter: NoticeFilter,
  kind: 'contract' | 'recurring',
): Promise<Listing> {
  const { now } = searcher;
  const today = formatDay(now);
  if (new Date(today).getUTCDay() !== MONDAY) return { noticeIds: [], total: 0 };
  const isNear =
    kind === 'contract' ? sql`"windowEnd" <= ${formatDay(now + ENDING_DAYS * DAY)}` : sql`"windowStart" <= ${today}`;
  const isComing = sql<boolean>`notices.id in (select "noticeId" from forecasts where kind = ${kind}
    and "closedOn" is null and "windowEnd" >= ${today} and ${isNear})`;
  return listed(searcher, { ...filter, ...ANY_STAGE }, isComing);
}

async function listed(
  searcher: Searcher,
  query: NoticeQuery,
  only: RawBuilder<SqlBool> = sql`1 = 1`,
): Promise<Listing> {
  const found = inOrder(await findNotices(searcher, query), query, await rankingFor(searcher), searcher.now);
  const real = found
    .where(sql<boolean>`notices.sample = 0`)
    .where(only)
    .select('notices.id');
  const { rows, totalRows } = await paginate(searcher.db, real, { pageSize: LISTED });
  return { noticeIds: rows.map(({ id }) => id), total: totalRows };
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    digestParts: DigestPart[];
  }
}
