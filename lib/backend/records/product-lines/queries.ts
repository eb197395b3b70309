import { sql, type SelectQueryBuilder } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import { fromJson } from '@/lib/backend/platform/core/json';
import { anyOf, type Condition } from '@/lib/backend/platform/store/conditions';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { LineFacts } from '@/lib/contract/notices';
import type { Page, PageQuery } from '@/lib/contract/paging';
import type { ProductLine, ProductLineOption } from '@/lib/contract/product-lines';
import { linesIn, type Market } from '@/lib/domain/market';

type LineSelect<Row> = SelectQueryBuilder<Schema, 'productLines', Row>;
type CountedLine = Schema['productLines'] & { notices: number | null };

export function selectLines(db: Db): LineSelect<ProductLineOption> {
  return db.selectFrom('productLines').select(['keyCode', 'name']).where('deletedAt', 'is', null).orderBy('keyCode');
}

export const linesInUse = remembered((db) => selectLines(db).execute());

/** Whether a row of `notices` is in one of these lines. With none, in any line: that is, whether it is ICT. */
export const isInLines = (keyCodes: number[]): Condition => isListed('noticeProductLines', keyCodes);

// The `+ 0` has SQLite look up the notice's few rows, and not each of the lines.
function isListed(table: 'noticeProductLines' | 'worksWithIct', keyCodes: number[]): Condition {
  const among = keyCodes.length > 0 ? sql`and line."keyCode" + 0 in (${sql.join(keyCodes)})` : sql``;
  return sql`exists (select 1 from ${sql.table(table)} as line where line."sortKey" = notices."sortKey" ${among})`;
}

/** The same for works that only hold some. */
export const containsLines = (keyCodes: number[]): Condition => isListed('worksWithIct', keyCodes);

/** A filter's market as a condition on a row of `notices`. One line is a list of keys, which spares a scan. */
export function noticeInMarket(market: Market & { withWorks?: boolean }): Condition | undefined {
  const lines = linesIn(market);
  if (lines.length === 0 && !market.ict) return undefined;
  if (market.withWorks) return anyOf([isInLines(lines), containsLines(lines)]);
  if (lines.length !== 1) return isInLines(lines);
  return sql`notices."sortKey" in (select "sortKey" from "noticeProductLines" where "keyCode" = ${lines[0]})`;
}

/** The same on a row that holds its key codes as a JSON list of texts. */
export function listInMarket(column: string, market: Market): Condition | undefined {
  const lines = linesIn(market);
  if (lines.length > 0) return anyOf(lines.map((line) => sql`${sql.ref(column)} like ${`%"${line}"%`}`));
  return market.ict ? sql`${sql.ref(column)} <> '[]'` : undefined;
}

const selectMatches = compiledOnce((db, keys: number[]) =>
  db
    .selectFrom('noticeProductLines as matches')
    .innerJoin('productLines', 'productLines.keyCode', 'matches.keyCode')
    .select(['sortKey', 'matches.keyCode', 'name'])
    .where('sortKey', 'in', keys)
    .orderBy('position'),
);

const selectWorks = compiledOnce((db, keys: number[]) =>
  db.selectFrom('worksWithIct').select('sortKey').where('sortKey', 'in', keys),
);

/** For a page of notices, gives each one's lines by its sort key. */
export async function lineFactsOf(db: Db, sortKeys: number[]): Promise<(sortKey: number) => LineFacts> {
  const [matches, works] = await Promise.all([selectMatches(db, sortKeys), selectWorks(db, sortKeys)]);
  return (key) => {
    const productLines = matches
      .filter(({ sortKey }) => sortKey === key)
      .map(({ keyCode, name }) => ({ keyCode, name }));
    return { productLines, ict: productLines.length > 0, containsIct: works.some(({ sortKey }) => sortKey === key) };
  };
}

export async function linesOfNotice(db: Db, sortKey: number): Promise<ProductLineOption[]> {
  return (await lineFactsOf(db, [sortKey]))(sortKey).productLines;
}

/** The names of the lines that a filter chose, if every one of them has been deleted. It can then find nothing. */
export async function goneLines(db: Db, market: Market): Promise<string[]> {
  const keyCodes = linesIn(market);
  if (keyCodes.length === 0) return [];
  const lines = await db.selectFrom('productLines').selectAll().where('keyCode', 'in', keyCodes).execute();
  return lines.every(({ deletedAt }) => deletedAt) ? lines.map(({ name }) => name) : [];
}

export async function pageOfLines(db: Db, paging: PageQuery): Promise<Page<ProductLine>> {
  return mapPage(await paginate(db, selectCounted(db), paging), toLine);
}

export async function findLine(db: Db, keyCode: number): Promise<ProductLine> {
  const line = await selectCounted(db).where('keyCode', '=', keyCode).executeTakeFirst();
  if (!line) throw new Failure('notFound', { key: 'productLineAdmin.notFound' });
  return toLine(line);
}

const isMatched = (key: string): Condition =>
  sql`exists (select 1 from "noticeProductLines" where "keyCode" = "productLines"."keyCode" and "sortKey" = ${sql.ref(key)})`;

/** A line's notices, with each and its reposts as one. Only the reposts are looked up. */
const FOLDED_MATCHES = sql<number>`(select count(*) from "noticeProductLines" where "keyCode" = "productLines"."keyCode")
  + (select count(distinct case when not exists (select 1 from notices as original
      where original.id = repost."originalId" and ${isMatched('original.sortKey')}) then repost."originalId" end) - count(*)
    from notices as repost where repost."originalId" is not null and ${isMatched('repost.sortKey')})`;

function selectCounted(db: Db): LineSelect<CountedLine> {
  return selectLines(db).select(['words', 'excludes', 'deletedAt']).select(FOLDED_MATCHES.as('notices'));
}

function toLine({ keyCode, name, words, excludes, notices }: CountedLine): ProductLine {
  return { keyCode, name, words: fromJson(words), excludes: fromJson(excludes), notices: notices ?? 0 };
}
