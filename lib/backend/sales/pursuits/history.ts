import type { Insertable } from 'kysely';
import { notify, verbatim } from '@/lib/backend/messaging/inbox/notify';
import type { Content } from '@/lib/backend/messaging/outbox/letter';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { pursuitAddress } from '@/lib/domain/pursuits';
import type { Instant } from '@/lib/domain/time';
import type { MessageKey, Wording } from '@/messages';
import type { Change } from './change';
import type { PursuitRow } from './rows';

type Entry = Omit<Insertable<Schema['pursuitEvents']>, 'pursuitId' | 'what' | 'createdAt'> & { what: Wording };

export async function record(tx: Db, pursuitId: string, { what, ...entry }: Entry, now: Instant): Promise<void> {
  await tx
    .insertInto('pursuitEvents')
    .values({ ...entry, pursuitId, what: toJson(what), createdAt: now })
    .execute();
  await tx.updateTable('pursuits').set({ updatedAt: now }).where('id', '=', pursuitId).execute();
}

/** Where a message leads, and whose facts go with it outside the bell. */
export function about({ id, noticeId }: PursuitRow): Pick<Content, 'link' | 'noticeIds'> {
  return { link: pursuitAddress(id), noticeIds: [noticeId] };
}

/** Tells colleagues, the owner unless others are named, what the actor did. Nobody is told of their own deed. */
export async function tellColleagues(
  { db, actor, now }: Change,
  pursuit: PursuitRow,
  { key, note, to = [pursuit.ownerId] }: { key: MessageKey; note?: string; to?: string[] },
): Promise<void> {
  const news = {
    title: { key, values: { name: actor.name, title: pursuit.title } },
    body: note ? verbatim(note) : undefined,
    ...about(pursuit),
  };
  await notify(db, { kind: 'pursuitTeam', to: to.filter((id) => id !== actor.userId), ...news }, now);
}
