import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { contains } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { LeadFilter } from '@/lib/contract/forecasts';
import { fromWan } from '@/lib/domain/money';

export type Condition = RawBuilder<SqlBool>;

const anyOf = (conditions: Condition[]): Condition => sql`(${sql.join(conditions, sql` or `)})`;

/** The conditions that forecasts and planned works share. `table` has a `region` and an `amount`. */
export function leadConditions(db: Db, filter: LeadFilter, table: string, textColumns: string[]): Condition[] {
  const { keyword = '', region = [], minAmount } = filter;
  const words = keyword
    .normalize('NFKC')
    .split(/[\s()]+/)
    .filter(Boolean);
  return given([
    ...words.map((word) => anyOf(textColumns.map((column) => contains(db, column, word)))),
    region.length > 0 && anyOf(region.map((code) => sql`${sql.ref(`${table}.region`)} like ${`${code}%`}`)),
    minAmount !== undefined && sql`${sql.ref(`${table}.amount`)} >= ${fromWan(minAmount)}`,
  ]);
}

export function given(conditions: (Condition | false | undefined | '')[]): Condition[] {
  return conditions.filter((condition) => typeof condition === 'object');
}
