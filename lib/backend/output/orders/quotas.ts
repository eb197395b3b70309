import { sql } from 'kysely';
import type { Actor } from '@/lib/backend/access/actor';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { allRoles } from '@/lib/backend/people/roles/list';
import type { Db } from '@/lib/backend/platform/store/schema';
import { ORDER_KINDS, type OrderKind } from '@/lib/contract/order-kinds';
import type { Quota } from '@/lib/contract/orders';
import { startOfDay, type Instant } from '@/lib/domain/time';

/** The most generous of the user's roles that allow this kind counts. Null is no limit. */
export async function rowsLeftToday(db: Db, actor: Actor, kind: OrderKind, now: Instant): Promise<number | null> {
  const allowing = db.selectFrom('rolePermissions').select('roleId').where('permission', '=', ORDER_KINDS[kind].access);
  const roles = await db
    .selectFrom('userRoles')
    .leftJoin('exportQuotas', 'exportQuotas.roleId', 'userRoles.roleId')
    .select('rowsADay')
    .where('userId', '=', actor.userId)
    .where((where) => where('userRoles.roleId', '=', 'administrator').or('userRoles.roleId', 'in', allowing))
    .execute();
  const quota = Math.max(...roles.map(({ rowsADay }) => rowsADay ?? Infinity));
  if (quota === Infinity) return null;
  const { used } = await db
    .selectFrom('orders')
    .select(sql<number>`coalesce(sum(${sql.ref('rows')}), 0)`.as('used'))
    .where('ownerId', '=', actor.userId)
    .where('createdAt', '>=', startOfDay(now))
    .where('state', 'not in', ['failed', 'cancelled'])
    .executeTakeFirstOrThrow();
  return Math.max(quota - used, 0);
}

export async function listQuotas(db: Db, t: Translate): Promise<Quota[]> {
  const [roles, quotas] = await Promise.all([allRoles(db, t), db.selectFrom('exportQuotas').selectAll().execute()]);
  return roles
    .filter(({ permissions }) => Object.values(ORDER_KINDS).some(({ access }) => permissions.includes(access)))
    .map((role) => ({ ...role, rowsADay: quotas.find(({ roleId }) => roleId === role.id)?.rowsADay ?? null }));
}

export async function setQuota(db: Db, roleId: string, rowsADay: number | undefined): Promise<void> {
  if (rowsADay === undefined) await db.deleteFrom('exportQuotas').where('roleId', '=', roleId).execute();
  else {
    await db
      .insertInto('exportQuotas')
      .values({ roleId, rowsADay })
      .onConflict((conflict) => conflict.column('roleId').doUpdateSet({ rowsADay }))
      .execute();
  }
}
