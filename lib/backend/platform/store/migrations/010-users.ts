import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required, unique } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('organisations')
    .addColumn('id', 'text', key)
    .addColumn('parentId', 'text', (column) => column.references('organisations.id'))
    .addColumn('name', 'text', required)
    .addColumn('sort', 'integer', (column) => column.notNull().defaultTo(100))
    .execute();
  await db.schema
    .createTable('users')
    .addColumn('id', 'text', key)
    .addColumn('organisationId', 'text', (column) => column.notNull().references('organisations.id'))
    .addColumn('phone', 'text', unique)
    .addColumn('name', 'text', required)
    .addColumn('staffNo', 'text')
    .addColumn('passwordHash', 'text', required)
    .addColumn('mustChangePassword', 'integer', required)
    .addColumn('status', 'text', required)
    .addColumn('avatarId', 'text')
    .addColumn('defaultRegion', 'text')
    .addColumn('locale', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('roles')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('remark', 'text')
    .addColumn('dataScope', 'text', required)
    .execute();
  await db.schema.createTable('permissions').addColumn('code', 'text', key).execute();
  await db.schema
    .createTable('rolePermissions')
    .addColumn('roleId', 'text', partOf('roles.id'))
    .addColumn('permission', 'text', partOf('permissions.code'))
    .addPrimaryKeyConstraint('rolePermissions_key', ['roleId', 'permission'])
    .execute();
  await db.schema
    .createTable('userRoles')
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('roleId', 'text', partOf('roles.id'))
    .addPrimaryKeyConstraint('userRoles_key', ['userId', 'roleId'])
    .execute();
  await db.schema
    .createTable('sessions')
    .addColumn('id', 'text', key)
    .addColumn('tokenHash', 'text', unique)
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('address', 'text', required)
    .addColumn('userAgent', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('tokenName', 'text')
    .addColumn('lastUsedAt', 'bigint')
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await addIndex(db, 'sessions', 'userId');
  await db.schema
    .createTable('operations')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('route', 'text', required)
    .addColumn('input', 'text', required)
    .addColumn('code', 'integer', required)
    .addColumn('address', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'operations', 'createdAt');
}
