import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Dimension, Group, LedgerFilter, Measure, Totals } from '@/lib/contract/ledger-query';
import { groupingOf } from './dimensions';
import { pickAndCount } from './exact-page';
import { ledgerCondition, type Reader } from './filter';
import { namesOf, type Namer } from './names';
import { TOTALS } from './totals';

export interface GroupOptions {
  /** The greatest amount first, unless given. `key` suits periods. */
  order?: Measure | 'key';
  ascending?: boolean;
  limit?: number;
  offset?: number;
  /** Leaves out the group of the rows for which the dimension is not known. */
  knownOnly?: boolean;
  /** A subquery of the only keys that are wanted. */
  among?: RawBuilder<string>;
}

function grouped({ now }: Reader, filter: LedgerFilter, by: Dimension, options: GroupOptions): RawBuilder<unknown> {
  const { key, joins } = groupingOf(by, filter);
  const conditions: RawBuilder<SqlBool>[] = [ledgerCondition(filter, now)];
  if (options.knownOnly) conditions.push(sql`(${key}) is not null`);
  if (options.among) conditions.push(sql`(${key}) in ${options.among}`);
  return sql`(select ${key} as "key", ${sql.join(TOTALS)} from ledger ${joins}
    where ${sql.join(conditions, sql` and `)} group by 1) as grouped`;
}

function orderOf({ order = 'amount', ascending }: GroupOptions): RawBuilder<unknown> {
  const direction = sql.raw(ascending ? 'asc' : 'desc');
  if (order === 'key') return sql`"key" nulls last`;
  if (order === 'lots') return sql`lots ${direction}, amount desc nulls last, "key"`;
  return sql`amount ${direction} nulls last, lots desc, "key"`;
}

type Row = Totals & { key: string | null };

function pickingOf(options: GroupOptions): RawBuilder<unknown> {
  const { limit, offset = 0 } = options;
  return sql`order by ${orderOf(options)} ${limit === undefined ? sql`` : sql`limit ${limit} offset ${offset}`}`;
}

/** A filter's totals by one dimension. A row is in one group. */
export async function groupsOf(
  context: Reader & Namer,
  filter: LedgerFilter,
  by: Dimension,
  options: GroupOptions = {},
): Promise<Group[]> {
  const reading = sql<Row>`select * from ${grouped(context, filter, by, options)} ${pickingOf(options)}`;
  return named(context, filter, by, (await reading.execute(context.db)).rows);
}

export interface Ranking {
  top: Group[];
  /** Of all the groups, whatever the limit. */
  count: number;
}

/** The same, and their number, in one pass over the ledger. */
export async function rankingOf(
  context: Reader & Namer,
  filter: LedgerFilter,
  by: Dimension,
  options: GroupOptions,
): Promise<Ranking> {
  const source = grouped(context, filter, by, options);
  const { rows, count } = await pickAndCount<Row>(context.db, source, pickingOf(options), options.offset);
  return { top: await named(context, filter, by, rows), count };
}

async function named(context: Namer, filter: LedgerFilter, by: Dimension, rows: Row[]): Promise<Group[]> {
  const nameOf = await namesOf(
    context,
    by,
    rows.flatMap(({ key }) => key ?? []),
  );
  const { field } = groupingOf(by, filter);
  const unnamed = context.t(
    by === 'operator' || by === 'productLine' ? `statistics.none.${by}` : 'statistics.notKnown',
  );
  return rows.map((row) => ({
    ...row,
    name: row.key === null ? unnamed : nameOf(row.key),
    narrowing: row.key === null ? { lacks: [...(filter.lacks ?? []), by] } : { [field]: row.key },
  }));
}
