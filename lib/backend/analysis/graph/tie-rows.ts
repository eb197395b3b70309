import { sql, type RawBuilder } from 'kysely';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import { ledgerCondition } from '@/lib/backend/analysis/statistics/filter';
import type { TieFilter } from '@/lib/contract/graph';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import { TIE_KINDS, type TieKind } from '@/lib/domain/ties';
import type { Instant } from '@/lib/domain/time';

export interface TieScope {
  /** A subquery of the ids whose ties are wanted. */
  own: RawBuilder<string>;
  /** Each of them has its own ties. Otherwise they count as one company, whose `ownId` is ''. */
  apart?: boolean;
  kinds?: readonly TieKind[];
  filter: LedgerFilter;
  now: Instant;
  /** A condition on `other`, the main record of the company at the far end. */
  others?: RawBuilder<unknown>;
}

type Source = Record<'from' | 'own' | 'other' | 'won' | 'otherWon', RawBuilder<unknown>>;

const trade = (own: string, other: string): Source => ({
  ...{ from: sql`ledger`, won: sql`0`, otherWon: sql`0` },
  own: sql.ref(`ledger.${own}`),
  other: sql.ref(`ledger.${other}`),
});

// A contest's lot is the one that any of its bids won. A bidder that won several is told apart by the lot's name.
// The `coalesce` keeps SQLite from reading all the winner's lots for each bid.
const bidding = (theirs: RawBuilder<unknown>, otherWon: RawBuilder<unknown>): Source => ({
  from: sql`bids as mine
    join bids as theirs on theirs."noticeId" = mine."noticeId" and ${theirs}
    join bids as best on best."noticeId" = mine."noticeId" and best.contest = mine.contest
    join notices on notices.id = mine."noticeId"
    join ledger on ledger."projectId" = notices."projectId" and coalesce(ledger."winnerId", '') = best."companyId"
      and (ledger.lot = best.lot or not exists (select 1 from ledger as named
        where named."projectId" = ledger."projectId" and named."winnerId" = best."companyId" and named.lot = best.lot))`,
  own: sql`mine."companyId"`,
  other: sql`theirs."companyId"`,
  won: sql`case when best.team = mine.team then 1 else 0 end`,
  otherWon,
});

const SOURCES: Record<TieKind, Source> = {
  customer: trade('winnerId', 'buyerId'),
  supplier: trade('buyerId', 'winnerId'),
  agency: trade('buyerId', 'agencyId'),
  client: trade('agencyId', 'buyerId'),
  partner: bidding(sql`theirs.team = mine.team`, sql`0`),
  rival: bidding(
    sql`theirs.contest = mine.contest and theirs.team <> mine.team and theirs.leads = 1 and mine.leads = 1`,
    sql`case when best.team = theirs.team then 1 else 0 end`,
  ),
};

/** A lot's columns, under the names that the ledger's totals expect. */
export const LOT = sql`ledger."projectId", ledger.position, ledger.day, ledger.region, ledger.amount,
  ledger."absurdAmount"`;

/**
 * A subquery with one row for each tie and lot: kind, ownId, otherId, operatorId, won, otherWon and the lot's columns.
 * Every figure about ties, and every list behind one, is made from it.
 */
export function tieRows({ own, apart, kinds, filter, now, others }: TieScope): RawBuilder<unknown> {
  const isOutside = apart ? sql`other.id <> self."mainId"` : sql`other.id not in ${own}`;
  const parts = [...new Set(kinds?.length ? kinds : TIE_KINDS)].map((kind) => {
    const source = SOURCES[kind];
    return sql`select ${sql.lit(kind)} as kind, ${apart ? sql`self."mainId"` : sql`''`} as "ownId",
        other.id as "otherId", other."operatorId", ${LOT},
        max(${source.won}) as won, max(${source.otherWon}) as "otherWon"
      from ${source.from}
      join companies as self on self.id = ${source.own}
      join companies as written on written.id = ${source.other}
      join companies as other on other.id = written."mainId"
      where ${source.own} in ${own} and ${isOutside} and ${ledgerCondition(filter, now)} and ${others ?? sql`true`}
      group by ${apart ? sql`self."mainId",` : sql``} other.id, other."operatorId", ${LOT}`;
  });
  return sql`(${sql.join(parts, sql` union all `)})`;
}

/** The ties of the one company that a call asks about. */
export function scopeOf({ companyId, kind, ...filter }: TieFilter, now: Instant): TieScope {
  return { own: idsOfCompanies([companyId], filter.branches), kinds: kind, filter, now };
}
