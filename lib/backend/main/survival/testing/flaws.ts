import { sql } from 'kysely';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';

/** Whatever is in the store twice or in part. */
export async function flawsIn(db: Db) {
  const queries = {
    'stored twice': 'select title as it from notices group by title having count(*) > 1',
    'two versions': 'select "sortKey" as it from "noticeVersions" where partial = 0 group by 1 having count(*) > 1',
    'no raw copy': 'select title as it from notices where "sortKey" not in (select "sortKey" from "noticeVersions")',
    'no reading': 'select title as it from notices where id not in (select "noticeId" from readings)',
    'no project': 'select title as it from notices where "projectId" not in (select id from projects)',
    'not searchable': 'select title as it from notices where "sortKey" not in (select rowid from "noticeSearch")',
    'file in part': `select name as it from files
      where size <> (select coalesce(sum(length(bytes)), 0) from "fileChunks" where "fileId" = files.id)`,
    'job given up': `select kind || error as it from jobs where status = 'failed'`,
    ...(!isPostgres(db) && { damaged: `select quick_check as it from pragma_quick_check where quick_check <> 'ok'` }),
  };
  const flaws: string[] = [];
  for (const [flaw, query] of Object.entries(queries)) {
    flaws.push(...(await sql.raw<{ it: string }>(query).execute(db)).rows.map(({ it }) => `${flaw}: ${it}`));
  }
  return flaws;
}
