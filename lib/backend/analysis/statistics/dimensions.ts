import { sql, type RawBuilder } from 'kysely';
import type { Dimension } from '@/lib/contract/ledger-query';
import type { Side } from '@/lib/domain/evaluation';
import { idsOfOperators } from '@/lib/backend/records/companies/families';

export const PARTIES = ['buyer', 'winner', 'agency'] as const;

export type Party = (typeof PARTIES)[number];

export const isParty = (by: Dimension): by is Party => PARTIES.some((party) => party === by);

export const otherSide = (side: Side): Side => (side === 'buyer' ? 'winner' : 'buyer');

// A municipality's districts, and the counties that a province runs itself, stand where cities do.
const MUNICIPALITIES = ['11', '12', '31', '50'];
const RUN_BY_PROVINCE = '90';

const cut = (code: string, digits: number): string | null => (code.length >= digits ? code.slice(0, digits) : null);

export const REGION_KEYS = {
  province: (code: string): string | null => cut(code, 2),
  city: (code: string): string | null =>
    cut(code, MUNICIPALITIES.includes(code.slice(0, 2)) || code.slice(2, 4) === RUN_BY_PROVINCE ? 6 : 4),
  county: (code: string): string | null => cut(code, 6),
};

const regionTo = (digits: number): RawBuilder<string | null> =>
  sql`case when length(ledger.region) >= ${sql.lit(digits)} then substr(ledger.region, 1, ${sql.lit(digits)}) end`;

const hasNoCity = sql`substr(ledger.region, 1, 2) in (${sql.join(MUNICIPALITIES.map(sql.lit))})
  or substr(ledger.region, 3, 2) = ${sql.lit(RUN_BY_PROVINCE)}`;

/** Each dimension in a row of `ledger`, or null where it is not known. */
export const KEYS: Record<Dimension, RawBuilder<string | null>> = {
  buyer: sql`ledger."buyerId"`,
  winner: sql`ledger."winnerId"`,
  agency: sql`ledger."agencyId"`,
  operator: sql`case when ledger."winnerId" in ${idsOfOperators()} then (select main."operatorId" from companies as named
    join companies as main on main.id = named."mainId" where named.id = ledger."winnerId") end`,
  province: regionTo(2),
  city: sql`case when ${hasNoCity} then ${regionTo(6)} else ${regionTo(4)} end`,
  county: regionTo(6),
  industry: sql`ledger.industry`,
  method: sql`ledger.method`,
  productLine: sql`case when ledger."productLines" <> '[]' then (select min(cast(line."keyCode" as text)) from "productLines" as line
    where line."deletedAt" is null and ledger."productLines" like '%"' || cast(line."keyCode" as text) || '"%') end`,
  year: sql`substr(ledger.day, 1, 4)`,
  month: sql`substr(ledger.day, 1, 7)`,
  monthOfYear: sql`substr(ledger.day, 6, 2)`,
};
