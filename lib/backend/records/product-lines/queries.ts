import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import { foldedCount } from '@/lib/backend/records/notices/fold';
import { fromJson } from '@/lib/backend/platform/core/json';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Page, PageQuery } from '@/lib/contract/paging';
import type { ProductLine, ProductLineOption } from '@/lib/contract/product-lines';

type LineSelect<Row> = SelectQueryBuilder<Schema, 'productLines', Row>;
type CountedLine = Schema['productLines'] & { notices: number | null };

export function selectLines(db: Db): LineSelect<ProductLineOption> {
  return db.selectFrom('productLines').select(['keyCode', 'name']).where('deletedAt', 'is', null).orderBy('keyCode');
}

/** The sort keys of a line's notices. */
export function keysInLine(
  db: Db,
  keyCode: number,
): SelectQueryBuilder<Schema, 'noticeProductLines', { sortKey: number }> {
  return db.selectFrom('noticeProductLines').select('sortKey').where('keyCode', '=', keyCode);
}

/** Whether a row of `notices` is in a line. */
export function isInLine(keyCode: number): RawBuilder<SqlBool> {
  return sql`exists (select 1 from "noticeProductLines" as line where line."keyCode" = ${keyCode} and line."sortKey" = notices."sortKey")`;
}

export function linesOfNotice(db: Db, sortKey: number): Promise<ProductLineOption[]> {
  const matched = db.selectFrom('noticeProductLines').select('keyCode').where('sortKey', '=', sortKey);
  return selectLines(db).where('keyCode', 'in', matched).execute();
}

export async function pageOfLines(db: Db, paging: PageQuery): Promise<Page<ProductLine>> {
  return mapPage(await paginate(db, selectCounted(db), paging), toLine);
}

export async function findLine(db: Db, keyCode: number): Promise<ProductLine> {
  const line = await selectCounted(db).where('keyCode', '=', keyCode).executeTakeFirst();
  if (!line) throw new Failure('notFound', { key: 'productLineAdmin.notFound' });
  return toLine(line);
}

function selectCounted(db: Db): LineSelect<CountedLine> {
  return selectLines(db)
    .select(['words', 'excludes', 'deletedAt'])
    .select(({ selectFrom }) =>
      selectFrom('noticeProductLines as matches')
        .innerJoin('notices', 'notices.sortKey', 'matches.sortKey')
        .select(foldedCount.as('count'))
        .whereRef('matches.keyCode', '=', 'productLines.keyCode')
        .as('notices'),
    );
}

function toLine({ keyCode, name, words, excludes, notices }: CountedLine): ProductLine {
  return { keyCode, name, words: fromJson(words), excludes: fromJson(excludes), notices: notices ?? 0 };
}
