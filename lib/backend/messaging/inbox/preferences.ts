import { mayAccess } from '@/lib/backend/access/actor';
import { inboxChannels } from '@/lib/backend/messaging/outbox/channels';
import type { Channel } from '@/lib/backend/messaging/outbox/channels';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import type { Schema } from '@/lib/backend/platform/store/schema';
import { inboxKinds } from './kinds';
import type { InboxPreference } from '@/lib/contract/inbox';
import type { InboxKind } from './kind';

type Choosable = Omit<Channel, 'deliver'>;

export const BELL: Choosable = { name: 'bell', label: 'inbox.bell', onByDefault: true };

const isFixed = (kind: InboxKind, channel: Choosable): boolean => channel === BELL && kind.mandatory === true;

/** `choices` are one user's, for this kind. */
export function isOn(kind: InboxKind, channel: Choosable, choices: Schema['inboxPreferences'][]): boolean {
  if (kind.bellOnly && channel !== BELL) return false;
  const choice = choices.find((candidate) => candidate.channel === channel.name);
  return isFixed(kind, channel) || (choice ? choice.enabled === 1 : channel.onByDefault);
}

export async function readPreferences({ db, actor, t }: ActorContext): Promise<InboxPreference[]> {
  const choices = await db.selectFrom('inboxPreferences').selectAll().where('userId', '=', actor.userId).execute();
  return Object.entries<InboxKind>(inboxKinds)
    .filter(([, { permission }]) => mayAccess(actor, permission ?? 'signedIn'))
    .map(([name, kind]) => {
      const ofKind = choices.filter((choice) => choice.kind === name);
      const channels = [BELL, ...(kind.bellOnly ? [] : inboxChannels)].map((channel) => ({
        name: channel.name,
        label: t(channel.label),
        on: isOn(kind, channel, ofKind),
        fixed: isFixed(kind, channel),
      }));
      return { kind: name, label: t(kind.label), help: t(kind.help), channels };
    });
}

export async function writePreferences({ db, actor }: ActorContext, chosen: Record<string, string[]>): Promise<void> {
  const channels = [BELL, ...inboxChannels].map(({ name }) => name);
  const rows = Object.entries(chosen).flatMap(([kind, on]) => {
    const unknown = Object.hasOwn(inboxKinds, kind) ? on.find((name) => !channels.includes(name)) : kind;
    if (unknown) throw new Failure('badInput', { key: 'inbox.unknownChoice', values: { name: unknown } }, kind);
    return channels.map((channel) => ({
      ...{ userId: actor.userId, kind, channel },
      enabled: on.includes(channel) ? (1 as const) : (0 as const),
    }));
  });
  if (rows.length === 0) return;
  await db
    .insertInto('inboxPreferences')
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(['userId', 'kind', 'channel']).doUpdateSet(({ ref }) => ({ enabled: ref('excluded.enabled') })),
    )
    .execute();
}
