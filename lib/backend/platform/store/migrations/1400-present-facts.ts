import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  const added = [
    ['projects', 'documentDeadline', 'text'],
    ['projects', 'openingTime', 'text'],
    ['projects', 'budget', 'bigint'],
    ['projects', 'buyer', 'text'],
    ['notices', 'amended', 'text'],
    ['readings', 'layers', 'text'],
    ['corrections', 'cell', 'text'],
  ] as const;
  for (const [table, column, type] of added) await db.schema.alterTable(table).addColumn(column, type).execute();
  await db.schema
    .createTable('projectLots')
    .addColumn('projectId', 'text', partOf('projects.id'))
    .addColumn('position', 'integer', required)
    .addColumn('lot', 'text')
    .addColumn('noticeId', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('bidDeadline', 'text')
    .addColumn('documentDeadline', 'text')
    .addColumn('openingTime', 'text')
    .addColumn('budget', 'bigint')
    .addPrimaryKeyConstraint('projectLots_key', ['projectId', 'position'])
    .execute();
  await db.schema
    .createTable('inheritedCorrections')
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('correctionId', 'bigint', required)
    .addColumn('edit', 'text', required)
    .addColumn('previous', 'text', required)
    .execute();
  await addIndex(db, 'inheritedCorrections', 'noticeId');

  // Reading the notices again fills in every project. Those that someone follows cannot wait for it.
  for (const name of ['documentDeadline', 'budget', 'buyer']) {
    const fact = sql.ref(`members.${name}`);
    await sql`update projects set ${sql.ref(name)} = (
        select ${fact} from notices as members where members."projectId" = projects.id and ${fact} is not null
        order by case when members."bidDeadline" is null then 1 else 0 end, members."sortKey" desc limit 1)
      where id in (select "projectId" from pursuits join notices on notices.id = pursuits."noticeId")`.execute(db);
  }
}
