import { seal, unseal } from '@/lib/backend/platform/config/sealing';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Settings } from '@/lib/backend/platform/core/settings';
import type { ActorContext } from '@/lib/backend/access/handler';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { isRobot, PERSONAL_CHANNELS } from '@/lib/domain/delivery';
import { findWebhook } from './channels/robots';
import type { Target } from './channels/sender';
import type { ChannelRow } from './tables';

const MOST_CHANNELS = 20;

interface RobotInput {
  id?: string;
  name: string;
  webhook?: string;
  secret?: string;
  prefix?: string;
}

/** Channels are private: no data scope shows them to a manager. */
export function channelsOf(db: Db, ownerId: string): Promise<ChannelRow[]> {
  return db.selectFrom('channels').selectAll().where('ownerId', '=', ownerId).orderBy('createdAt').execute();
}

export async function ownChannel({ db, actor }: ActorContext, id: string): Promise<ChannelRow> {
  const channel = (await channelsOf(db, actor.userId)).find((own) => own.id === id);
  if (!channel) throw new Failure('notFound');
  return channel;
}

/** Null when WORKBENCH_KEY has changed since it was saved. */
export function targetOf(settings: Settings, { id, name, sealed }: ChannelRow): Target | null {
  return sealed === null
    ? { address: name }
    : (JSON.parse(unseal(settings, `channel.${id}`, sealed) ?? 'null') as Target);
}

export async function savePersonal(
  { db, actor, now }: ActorContext,
  names: { mail?: string; wecom?: string },
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await lock(tx, `channels:${actor.userId}`);
    const own = await channelsOf(tx, actor.userId);
    for (const kind of PERSONAL_CHANNELS) {
      const [name, old] = [names[kind], own.find((channel) => channel.kind === kind)];
      if (name === old?.name) continue;
      if (name) await upsert(tx, { ...blank(actor.userId, now), ...old, kind, name, problem: null });
      else if (old) await tx.deleteFrom('channels').where('id', '=', old.id).execute();
    }
  });
}

/** A user's WeCom messages follow the identity that they sign on with. */
export async function addressWecom(tx: Db, ownerId: string, name: string, now: number): Promise<void> {
  await lock(tx, `channels:${ownerId}`);
  const old = (await channelsOf(tx, ownerId)).find(({ kind }) => kind === 'wecom');
  await upsert(tx, { ...blank(ownerId, now), ...old, kind: 'wecom', name, problem: null });
}

export async function saveRobot(context: ActorContext, { id, name, prefix, ...given }: RobotInput): Promise<string> {
  const { db, settings, actor, now } = context;
  const old = id ? await ownChannel(context, id) : null;
  if (old && !isRobot(old.kind)) throw new Failure('notFound');
  if (!old && (await channelsOf(db, actor.userId)).length >= MOST_CHANNELS) {
    throw new Failure('badInput', { key: 'delivery.tooMany', values: { most: MOST_CHANNELS } });
  }
  const kept = old && !given.webhook ? targetOf(settings, old) : null;
  const webhook = findWebhook(given.webhook ?? kept?.address ?? '');
  if (!webhook) throw new Failure('badInput', { key: 'delivery.badWebhook' }, 'webhook');
  const row = old ?? blank(actor.userId, now);
  const target: Target = { address: webhook.address, secret: given.secret ?? kept?.secret };
  const sealed = seal(settings, `channel.${row.id}`, JSON.stringify(target));
  await upsert(db, { ...row, kind: webhook.kind, name, prefix: prefix ?? null, sealed, problem: null });
  return row.id;
}

function blank(ownerId: string, now: number): Omit<ChannelRow, 'kind' | 'name'> {
  return { id: newId(), ownerId, sealed: null, prefix: null, problem: null, createdAt: now };
}

async function upsert(db: Db, row: ChannelRow): Promise<void> {
  await db
    .insertInto('channels')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}
