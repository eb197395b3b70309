import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('bindings')
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('provider', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('realm', 'text')
    .addColumn('nickname', 'text')
    .addColumn('entered', 'integer', required)
    .addColumn('boundAt', 'bigint', required)
    .addPrimaryKeyConstraint('bindings_key', ['userId', 'provider'])
    .addUniqueConstraint('bindings_subject', ['provider', 'subject'])
    .execute();
  await sql`insert into bindings ("userId", provider, subject, nickname, entered, "boundAt")
    select "userId", 'wechat', "openId", nickname, 0, "boundAt" from "wechatBindings"`.execute(db);
  for (const table of ['wechatBindings', 'wechatScans']) await db.schema.dropTable(table).execute();
  await db.schema
    .createTable('signOnAttempts')
    .addColumn('id', 'text', key)
    .addColumn('provider', 'text', required)
    .addColumn('callback', 'text', required)
    .addColumn('next', 'text', required)
    .addColumn('own', 'integer', required)
    .addColumn('step', 'text', required)
    .addColumn('identity', 'text')
    .addColumn('expiresAt', 'bigint', required)
    .execute();
  await db.schema.alterTable('registrations').addColumn('identity', 'text').execute();

  for (const flag of ['bySignOn', 'factorPassed']) {
    await db.schema
      .alterTable('sessions')
      .addColumn(flag, 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  }
  for (const name of ['heldIdentity', 'factorOffer'])
    await db.schema.alterTable('sessions').addColumn(name, 'text').execute();
  await db.schema
    .createTable('secondFactors')
    .addColumn('userId', 'text', (column) => partOf('users.id')(column).primaryKey())
    .addColumn('sealed', 'text', required)
    .addColumn('lastStep', 'bigint', required)
    .execute();
  await db.schema
    .createTable('recoveryCodes')
    .addColumn('hash', 'text', key)
    .addColumn('userId', 'text', partOf('secondFactors.userId'))
    .execute();
  await addIndex(db, 'recoveryCodes', 'userId');
  await db.schema
    .createTable('secondFactorRoles')
    .addColumn('roleId', 'text', (column) => partOf('roles.id')(column).primaryKey())
    .execute();
}
