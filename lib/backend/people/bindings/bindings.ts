import { addressWecom } from '@/lib/backend/messaging/delivery/own-channels';
import type { Identity } from '@/lib/backend/people/providers/provider';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { ProviderIds } from '@/lib/contract/sign-on';
import { COMPANY_PROVIDERS, type ProviderName } from '@/lib/domain/sign-on';
import type { Instant } from '@/lib/domain/time';

type Binding = Schema['bindings'];

// WeCom's ids ignore case, and administrators type them in either.
const asKept = (provider: ProviderName, subject: string): string =>
  provider === 'wecom' ? subject.toLowerCase() : subject;

export function bindingsOf(db: Db, userId: string): Promise<Binding[]> {
  return db.selectFrom('bindings').selectAll().where('userId', '=', userId).execute();
}

/** A binding's first use ties it to the realm, so that another issuer's user of the same id never gets in. */
export async function userBoundTo(
  db: Db,
  { provider, realm, subjects, nickname }: Identity,
): Promise<string | undefined> {
  const bound = await db
    .updateTable('bindings')
    .set({ realm, ...(nickname && { nickname }) })
    .where('provider', '=', provider)
    .where(
      'subject',
      'in',
      subjects.map((subject) => asKept(provider, subject)),
    )
    .where((row) => row('realm', 'is', null).or('realm', '=', realm))
    .returning('userId')
    .executeTakeFirst();
  return bound?.userId;
}

export async function unbind(tx: Db, userId: string, provider: ProviderName): Promise<void> {
  const gone = await tx
    .deleteFrom('bindings')
    .where((row) => row.and({ userId, provider }))
    .returning('subject')
    .executeTakeFirst();
  if (!gone || provider !== 'wecom') return;
  await tx
    .deleteFrom('channels')
    .where((row) => row.and({ ownerId: userId, kind: 'wecom', name: gone.subject }))
    .execute();
}

/** Replaces the user's binding. Call it in a transaction, so that a refusal keeps the old one. */
export async function bind(tx: Db, userId: string, identity: Identity, now: Instant): Promise<void> {
  const { provider, realm, nickname } = identity;
  const holder = await userBoundTo(tx, identity);
  if (holder === userId) return;
  if (holder) throw new Failure('conflict', { key: 'signOn.problems.taken' });
  const subject = asKept(provider, identity.subjects[0]);
  // Only a binding from a realm that is no longer ours can still have this id.
  await tx
    .deleteFrom('bindings')
    .where((row) => row.and({ provider, subject }))
    .where('realm', '<>', realm)
    .execute();
  await store(tx, { userId, provider, subject, realm, nickname, entered: 0, boundAt: now });
}

/** Binds by the ids that an administrator gave, and leaves the other providers alone. */
export async function enterIds(tx: Db, userId: string, ids: ProviderIds, now: Instant): Promise<void> {
  const own = await bindingsOf(tx, userId);
  for (const provider of COMPANY_PROVIDERS) {
    const subject = asKept(provider, ids[provider] ?? '');
    if (!subject || own.some((one) => one.provider === provider && one.subject === subject)) continue;
    await store(tx, { userId, provider, subject, realm: null, nickname: null, entered: 1, boundAt: now });
  }
}

async function store(tx: Db, binding: Binding): Promise<void> {
  const { userId, provider, subject, entered, boundAt } = binding;
  await unbind(tx, userId, provider);
  const stored = await tx
    .insertInto('bindings')
    .values(binding)
    .onConflict((conflict) => conflict.doNothing())
    .returning('userId')
    .executeTakeFirst();
  if (!stored) throw new Failure('conflict', { key: 'signOn.problems.taken' }, entered ? provider : undefined);
  if (provider === 'wecom') await addressWecom(tx, userId, subject, boundAt);
}
