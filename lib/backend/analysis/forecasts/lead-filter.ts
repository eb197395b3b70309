import { sql } from 'kysely';
import { allOf, anyOf, given, inRegions, type Condition } from '@/lib/backend/platform/store/conditions';
import { contains } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { LeadFilter } from '@/lib/contract/forecasts';
import { fromWan } from '@/lib/domain/money';
import { parseSearch, type Term } from '@/lib/domain/search-syntax';

type TextColumns = Record<'title' | 'body' | 'buyer', string>;

/** The conditions that forecasts and planned works share. `table` has a `region` and an `amount`. */
export function leadConditions(db: Db, filter: LeadFilter, table: string, columns: TextColumns): Condition[] {
  const { keyword, region = [], minAmount } = filter;
  const { groups, excluded } = parseSearch({ keyword });
  const holding = (term: Term): Condition => holds(db, term, columns);
  return given([
    ...groups.map((group) => anyOf(group.map(holding))),
    ...excluded.map((term): Condition => sql`${holding(term)} is not true`),
    region.length > 0 && inRegions(`${table}.region`, region),
    minAmount !== undefined && sql`${sql.ref(`${table}.amount`)} >= ${fromWan(minAmount)}`,
  ]);
}

function holds(db: Db, { text, field }: Term, columns: TextColumns): Condition {
  if (field === 'winners') return sql`(1 = 0)`;
  // The columns are not normalised, so their brackets and spaces may be of either width.
  const pieces = text.match(/[^\s()]+/g) ?? [text];
  const searched = field ? [columns[field]] : Object.values(columns);
  return anyOf(searched.map((column) => allOf(pieces.map((piece) => contains(db, column, piece)))));
}
