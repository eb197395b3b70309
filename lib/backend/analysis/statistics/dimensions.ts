import { sql, type RawBuilder } from 'kysely';
import type { Dimension, LedgerFilter } from '@/lib/contract/ledger-query';
import type { Side } from '@/lib/domain/evaluation';
import { idsOfOperators, mainIdOf, topParents } from '@/lib/backend/records/companies/families';

interface Grouping {
  /** Null where it is not known. */
  key: RawBuilder<string | null>;
  /** The part of the filter that picks one key's rows. */
  field: keyof LedgerFilter;
}

export const PARTIES = ['buyer', 'winner', 'agency'] as const;

export type Party = (typeof PARTIES)[number];

export const isParty = (by: Dimension): by is Party => PARTIES.some((party) => party === by);

export const otherSide = (side: Side): Side => (side === 'buyer' ? 'winner' : 'buyer');

const regionTo = (digits: number): RawBuilder<string | null> =>
  sql`case when length(ledger.region) >= ${sql.lit(digits)} then substr(ledger.region, 1, ${sql.lit(digits)}) end`;

// A municipality's districts, and the counties that a province runs itself, stand where cities do.
const hasNoCity = sql`substr(ledger.region, 1, 2) in ('11', '12', '31', '50') or substr(ledger.region, 3, 2) = '90'`;

/** What a row of the ledger says by itself. A party's key is made its main record's by `groupingOf`. */
export const DIMENSIONS: Record<Exclude<Dimension, 'productLine'>, Grouping> = {
  buyer: { key: sql`ledger."buyerId"`, field: 'buyerId' },
  winner: { key: sql`ledger."winnerId"`, field: 'winnerId' },
  agency: { key: sql`ledger."agencyId"`, field: 'agencyId' },
  operator: {
    key: sql`case when ledger."winnerId" in ${idsOfOperators()} then (select main."operatorId" from companies as named
      join companies as main on main.id = named."mainId" where named.id = ledger."winnerId") end`,
    field: 'operatorId',
  },
  province: { key: regionTo(2), field: 'place' },
  city: { key: sql`case when ${hasNoCity} then ${regionTo(6)} else ${regionTo(4)} end`, field: 'place' },
  county: { key: regionTo(6), field: 'place' },
  industry: { key: sql`ledger.industry`, field: 'industry' },
  method: { key: sql`ledger.method`, field: 'method' },
  year: { key: sql`substr(ledger.day, 1, 4)`, field: 'year' },
  month: { key: sql`substr(ledger.day, 1, 7)`, field: 'month' },
  monthOfYear: { key: sql`substr(ledger.day, 6, 2)`, field: 'monthOfYear' },
};

/** Whether the row is in the product line called `line`, which is not deleted. */
export const IS_IN_LINE = sql`ledger."productLines" <> '[]' and line."deletedAt" is null
  and ledger."productLines" like '%"' || cast(line."keyCode" as text) || '"%'`;

/** With the joins that its key needs. */
export function groupingOf(by: Dimension, filter: LedgerFilter): Grouping & { joins: RawBuilder<unknown> } {
  if (by === 'productLine') {
    const joins = sql`left join "productLines" as line on ${IS_IN_LINE}`;
    return { key: sql`cast(line."keyCode" as text)`, field: 'keyCode', joins };
  }
  const { key, field } = DIMENSIONS[by];
  if (!isParty(by)) return { key, field, joins: sql`` };
  const mainId = mainIdOf(key);
  if (!filter.branches) return { key: mainId, field, joins: sql`` };
  const joins = sql`left join ${topParents} as tops on tops.id = ${mainId}`;
  return { key: sql`coalesce(tops."topId", ${mainId})`, field, joins };
}
