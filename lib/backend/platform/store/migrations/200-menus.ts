import type { Db } from '@/lib/backend/platform/store/schema';
import { key, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('apps')
    .addColumn('code', 'text', key)
    .addColumn('name', 'text')
    .addColumn('nameKey', 'text')
    .addColumn('sort', 'integer', required)
    .addColumn('isDefault', 'integer', required)
    .addColumn('status', 'text', required)
    .execute();
  await db.schema
    .createTable('menus')
    .addColumn('id', 'text', key)
    .addColumn('parentId', 'text', (column) => column.references('menus.id'))
    .addColumn('application', 'text', partOf('apps.code'))
    .addColumn('code', 'text', required)
    .addColumn('name', 'text')
    .addColumn('nameKey', 'text')
    .addColumn('kind', 'text', required)
    .addColumn('router', 'text')
    .addColumn('link', 'text')
    .addColumn('icon', 'text')
    .addColumn('sort', 'integer', required)
    .addColumn('visible', 'integer', required)
    .addColumn('status', 'text', required)
    .execute();
  await db.schema
    .createTable('roleMenus')
    .addColumn('roleId', 'text', partOf('roles.id'))
    .addColumn('menuId', 'text', partOf('menus.id'))
    .addPrimaryKeyConstraint('roleMenus_key', ['roleId', 'menuId'])
    .execute();
  await db.schema
    .createTable('frameTickets')
    .addColumn('ticketHash', 'text', key)
    .addColumn('sessionId', 'text', partOf('sessions.id'))
    .addColumn('host', 'text', required)
    .addColumn('expiresAt', 'bigint', required)
    .execute();
}
