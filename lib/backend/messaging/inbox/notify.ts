import { inboxChannels } from '@/lib/backend/messaging/outbox/channels';
import type { Channel } from '@/lib/backend/messaging/outbox/channels';
import type { Content } from '@/lib/backend/messaging/outbox/letter';
import { inboxKinds, type InboxKindName } from './kinds';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Permission } from '@/lib/contract/permissions';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { BELL, isOn } from './preferences';

export interface News extends Content {
  kind: InboxKindName;
  to: string[] | { holdersOf: Permission };
  /** What it is about, such as a record's id. A user's bell holds one item a subject, and `withdraw` finds it. */
  subject?: string;
}

/** Words that somebody typed, where a wording is wanted. */
export function verbatim(text: string): Wording {
  return { key: 'inbox.verbatim', values: { text } };
}

/** Tells users, each by the channels that they chose. Call it in the transaction that causes the news. */
export async function notify(tx: Db, { kind, to, subject, ...content }: News, now: Instant): Promise<void> {
  const { title, body, link } = content;
  const item = {
    ...{ kind, tab: inboxKinds[kind].tab, subject, link, createdAt: now },
    ...{ title: toJson(title), body: body && toJson(body) },
  };
  for (const ids of inSlices(Array.isArray(to) ? [...new Set(to)] : await holdersOf(tx, to.holdersOf))) {
    const users = await stillToTell(tx, ids, kind, subject);
    const choices = await tx
      .selectFrom('inboxPreferences')
      .selectAll()
      .where('kind', '=', kind)
      .where('userId', 'in', ids)
      .execute();
    const choicesOf = (id: string): typeof choices => choices.filter(({ userId }) => userId === id);
    const wanting = (channel: Omit<Channel, 'deliver'>): string[] =>
      users.filter((id) => isOn(inboxKinds[kind], channel, choicesOf(id)));

    const rows = wanting(BELL).map((userId) => ({ ...item, userId }));
    if (rows.length > 0) {
      await tx
        .insertInto('inboxItems')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    for (const channel of inboxChannels) {
      const reached = wanting(channel);
      if (reached.length > 0) await channel.deliver(tx, reached, content, now);
    }
  }
}

/** Takes a subject's items from every bell: a to-do that was done, or an announcement that was withdrawn. */
export async function withdraw(tx: Db, kind: InboxKindName, subject: string): Promise<void> {
  await tx.deleteFrom('inboxItems').where('kind', '=', kind).where('subject', '=', subject).execute();
}

/** For a page that shows the subject itself, however the user came there. */
export async function markSubjectRead(
  db: Db,
  { userId, kind, subject }: { userId: string; kind: InboxKindName; subject: string },
  now: Instant,
): Promise<void> {
  await db
    .updateTable('inboxItems')
    .set({ readAt: now })
    .where((where) => where.and({ userId, kind, subject }))
    .where('readAt', 'is', null)
    .execute();
}

async function stillToTell(db: Db, ids: string[], kind: string, subject: string | undefined): Promise<string[]> {
  const active = db.selectFrom('users').select('id').where('id', 'in', ids).where('status', '=', 'active');
  const told = db
    .selectFrom('inboxItems')
    .select('userId')
    .where((where) => where.and({ kind, subject }));
  const users = await (subject ? active.where('id', 'not in', told) : active).execute();
  return users.map(({ id }) => id);
}

async function holdersOf(db: Db, permission: Permission): Promise<string[]> {
  const roles = db.selectFrom('rolePermissions').select('roleId').where('permission', '=', permission);
  const holders = await db
    .selectFrom('userRoles')
    .select('userId')
    .distinct()
    .where((where) => where('roleId', '=', 'administrator').or('roleId', 'in', roles))
    .execute();
  return holders.map(({ userId }) => userId);
}
