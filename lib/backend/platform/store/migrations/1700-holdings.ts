import { randomBytes } from 'node:crypto';
import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('holdings')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('grade', 'text')
    .addColumn('count', 'integer')
    .addColumn('expiresOn', 'text')
    .addColumn('buyer', 'text')
    .addColumn('amount', 'bigint')
    .addColumn('signedOn', 'text')
    .addColumn('sample', 'integer', required)
    .execute();
  await db.schema
    .createTable('shortfalls')
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('cause', 'text', required)
    .addPrimaryKeyConstraint('shortfalls_key', ['noticeId', 'cause'])
    .execute();
  await db.schema
    .createTable('checklistRows')
    .addColumn('pursuitId', 'text', partOf('pursuits.id'))
    .addColumn('key', 'text', required)
    .addColumn('assigneeId', 'text', mayName('users.id'))
    .addColumn('doneById', 'text', mayName('users.id'))
    .addColumn('doneAt', 'bigint')
    .addPrimaryKeyConstraint('checklistRows_key', ['pursuitId', 'key'])
    .execute();
  await addIndex(db, 'checklistRows', 'assigneeId');
  await db.schema.alterTable('pursuits').addColumn('price', 'bigint').execute();
  await sql`create index ledger_priced on ledger (sample, day) where budget is not null and amount is not null`.execute(
    db,
  );

  // What each user said that we lack is now said once, for the company.
  const { rows } = await sql<{ profile: string }>`select profile from "fitProfiles"`.execute(db);
  const words = rows.flatMap(({ profile }) => (JSON.parse(profile) as { lacks?: string[] }).lacks ?? []);
  for (const word of new Set(words)) {
    const id = randomBytes(10).toString('hex');
    await sql`insert into holdings (id, kind, name, sample) values (${id}, 'lack', ${word}, 0)`.execute(db);
  }
}
