import type { SelectQueryBuilder } from 'kysely';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { SubscriptionRow } from './tables';

/** The subscriptions that are switched on, of users who may still search. */
export function activeSubscriptions(db: Db): SelectQueryBuilder<Schema, 'subscriptions', SubscriptionRow> {
  const roles = db.selectFrom('rolePermissions').select('roleId').where('permission', '=', 'notice:query');
  const readers = db
    .selectFrom('users')
    .innerJoin('userRoles', 'userId', 'users.id')
    .select('users.id')
    .where('status', '=', 'active')
    .where((where) => where('roleId', '=', 'administrator').or('roleId', 'in', roles));
  return db.selectFrom('subscriptions').selectAll().where('enabled', '=', 1).where('ownerId', 'in', readers);
}
