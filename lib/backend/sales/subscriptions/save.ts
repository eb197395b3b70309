import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { channelsOf } from '@/lib/backend/messaging/delivery/own-channels';
import type { ActorContext } from '@/lib/backend/access/handler';
import { validate } from '@/lib/backend/platform/http/input';
import { findNotices } from '@/lib/backend/sales/search/filters';
import { toJson } from '@/lib/backend/platform/core/json';
import { countToCap } from '@/lib/backend/platform/store/paging';
import { ownedRows, type Holding } from '@/lib/backend/people/users/holding';
import { noticeFilter, type NoticeFilter } from '@/lib/contract/notice-query';
import type { Subscription, SubscriptionPreview } from '@/lib/contract/subscriptions';
import { ellipsis } from '@/lib/domain/ellipsis';
import { BELL, PREVIEW_DAYS, searchAddress } from '@/lib/domain/subscriptions';
import { DAY, formatDay } from '@/lib/domain/time';
import { conditionsInWords, phrased } from './conditions';
import { checkLineExists } from './deleted-line';
import type { SubscriptionRow } from './tables';

const MOST_SUBSCRIPTIONS = 50;

/** These say nothing of a notice that is yet to come, and would make a subscription miss it. */
const PASSING = ['period', 'startDate', 'endDate', 'closingInDays', 'unread', 'hidden', 'batchId'] as const;

function lasting(filter: NoticeFilter): NoticeFilter {
  const kept = Object.entries(filter).filter(([name]) => !PASSING.some((passing) => passing === name));
  return validate(noticeFilter, Object.fromEntries(kept)) as NoticeFilter;
}

export async function previewOf(
  { db, actor, now, t, registry }: ActorContext,
  given: NoticeFilter,
): Promise<SubscriptionPreview> {
  const filter = lasting(given);
  const recent = { ...filter, startDate: formatDay(now - PREVIEW_DAYS * DAY) };
  const { query } = await findNotices({ db, userId: actor.userId, now, registry }, recent);
  const conditions = await conditionsInWords(db, filter, t);
  return {
    ...(await countToCap(db, query)),
    filter,
    dropped: PASSING.some((name) => given[name] !== undefined && given[name] !== false),
    conditions: conditions.map((condition) => phrased(condition, t)),
    name: ellipsis(
      conditions
        .slice(0, 2)
        .map(({ value }) => value)
        .join(' · '),
      29,
    ),
    link: searchAddress(recent),
  };
}

/** Subscriptions are private: no data scope shows them to a manager. */
export function ownSubscriptions({ db, actor }: ActorContext): Promise<SubscriptionRow[]> {
  return db.selectFrom('subscriptions').selectAll().where('ownerId', '=', actor.userId).orderBy('createdAt').execute();
}

export async function ownSubscription(context: ActorContext, id: string): Promise<SubscriptionRow> {
  const subscription = (await ownSubscriptions(context)).find((own) => own.id === id);
  if (!subscription) throw new Failure('notFound');
  return subscription;
}

type Saved = Pick<Subscription, 'name' | 'filter' | 'mode'> & { id?: string; channels: string[] };

export async function saveSubscription(context: ActorContext, { id, name, mode, ...given }: Saved): Promise<string> {
  const { db, actor, now } = context;
  const before = id ? await ownSubscription(context, id) : null;
  const others = (await ownSubscriptions(context)).filter((own) => own.id !== id);
  if (name !== before?.name && others.some((other) => other.name === name)) {
    throw new Failure('badInput', { key: 'words.nameTaken', values: { name } }, 'name');
  }
  if (!id && others.length >= MOST_SUBSCRIPTIONS) {
    throw new Failure('badInput', { key: 'subscriptions.tooMany', values: { most: MOST_SUBSCRIPTIONS } });
  }
  await checkLineExists(db, given.filter);
  const usable = [BELL, ...(await channelsOf(db, actor.userId)).map((channel) => channel.id)];
  if (!given.channels.every((channel) => usable.includes(channel))) {
    throw new Failure('badInput', { key: 'subscriptions.unknownChannel' }, 'channels');
  }
  const change = { name, mode, filter: toJson(lasting(given.filter)), channels: toJson([...new Set(given.channels)]) };
  const row = { ...change, id: id ?? newId(), ownerId: actor.userId, enabled: 1 as const, createdAt: now };
  await db
    .insertInto('subscriptions')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(change))
    .execute();
  return row.id;
}

/** The leaver's channels stay theirs, so the colleague hears by the bell. */
export const subscriptionHolding: Holding = {
  ...ownedRows('subscriptions.title', 'notice:query', 'subscriptions', 'ownerId'),
  async move(tx, fromId, toId) {
    const rows = await tx.selectFrom('subscriptions').selectAll().where('ownerId', 'in', [fromId, toId]).execute();
    const taken = new Set(rows.flatMap(({ ownerId, name }) => (ownerId === toId ? name : [])));
    for (const { id, name: wanted } of rows.filter(({ ownerId }) => ownerId === fromId)) {
      let name = wanted;
      for (let copy = 2; taken.has(name); copy++) name = `${wanted.slice(0, 24).toWellFormed()} (${copy})`;
      taken.add(name);
      const change = { name, ownerId: toId, channels: toJson([BELL]) };
      await tx.updateTable('subscriptions').set(change).where('id', '=', id).execute();
    }
  },
};
