import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addSampleAccounts, removeSampleAccounts } from './accounts';
import { addSamplePolicies, removeSamplePolicies } from './policies';
import { addSamplePursuits } from './pursuits';
import { addSampleSubscription, removeSampleSubscription } from './subscription';
import { addSampleHoldings, removeSampleHoldings } from './holdings';
import { addSampleTeamwork, removeSampleTeamwork } from './team';

/** Fills the screens that notices alone leave empty, for whoever loaded the sample, else for the first administrator. */
export async function furnish(tx: Db, loaderId: string | null, { now, registry }: Occasion): Promise<void> {
  await addSamplePolicies(tx, now);
  await addSampleHoldings(tx, now);
  const administrators = tx
    .selectFrom('userRoles')
    .innerJoin('users', 'users.id', 'userId')
    .select('userId')
    .where('roleId', '=', 'administrator');
  const userId = loaderId ?? (await administrators.orderBy('createdAt').executeTakeFirst())?.userId;
  if (!userId) return;
  await addSampleAccounts(tx, userId, now);
  await addSamplePursuits({ db: tx, userId, now, registry });
  await addSampleTeamwork({ db: tx, userId, now, registry });
  await addSampleSubscription({ db: tx, userId, now, registry });
}

/** Key projects have gone with their notices. */
export async function unfurnish(tx: Db): Promise<void> {
  await removeSampleTeamwork(tx);
  await removeSampleAccounts(tx);
  await removeSampleSubscription(tx);
  await removeSamplePolicies(tx);
  await removeSampleHoldings(tx);
}
