import { sql, type RawBuilder } from 'kysely';
import { isFollowed } from '@/lib/backend/sales/pursuits/rows';
import { inScope } from '@/lib/backend/access/scope';
import type { Viewer } from '@/lib/backend/sales/customers/list';
import { ourUnits } from '@/lib/backend/records/our-company/ids';
import type { LedgerSelect } from '@/lib/backend/analysis/statistics/filter';
import { textList } from '@/lib/backend/platform/store/dialect';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { Award } from '@/lib/contract/customer-awards';

export type Verdict = Schema['ledger'] & Pick<Award, 'outcome' | 'ground' | 'reason' | 'note' | 'answeredBy'>;

/** Subqueries of the companies that are us, and of the users whose key projects the viewer may see. */
export type Sides = Record<'us' | 'colleagues', RawBuilder<string>>;

export async function sidesOf({ db, actor }: Viewer): Promise<Sides> {
  const users = await db.selectFrom('users').select('id').where(inScope(actor, 'users.id')).execute();
  return {
    us: await ourUnits(db),
    colleagues: textList(
      db,
      users.map(({ id }) => id),
    ),
  };
}

const isThisLot = (column: string): RawBuilder<unknown> =>
  sql`(${sql.ref(column)} is null or ledger.lot is null or ${sql.ref(column)} = ledger.lot)`;

/** Over a row of `ledger`: the answer that was recorded for it, also under an earlier notice of its project. */
export const ANSWER_ID = sql<number | null>`(
  select max(given.id) from notices as stage join "awardAnswers" as given on given."noticeId" = stage.id
  where stage."projectId" = ledger."projectId" and ${isThisLot('given.lot')}
    and (given."winnerId" is null or ledger."winnerId" is null or given."winnerId" = ledger."winnerId"))`;

/** We won alone or in the winner's consortium, or a notice names us as bidding against the winner. */
function readInNotices(us: RawBuilder<string>): RawBuilder<string | null> {
  // The `|| ''` keeps SQLite from looking up every one of our ids for each row.
  return sql`case when ledger."winnerId" in ${us} then 'won' else (
    select max(case when ours.team = theirs.team then 'won' else 'lost' end)
    from notices as stage cross join bids as theirs cross join bids as ours
    where stage."projectId" = ledger."projectId" and theirs."noticeId" = stage.id
      and theirs."companyId" || '' = ledger."winnerId" and ours."noticeId" = stage.id and ours.contest = theirs.contest
      and ${isThisLot('ours.lot')} and ours."companyId" || '' in ${us}) end`;
}

/** A key project that was closed without a win. One that was won does not say which lot. */
function closedPursuit(colleagues: RawBuilder<string>): RawBuilder<string | null> {
  return sql`(select pursuits.id from notices as stage cross join pursuits
    where stage."projectId" = ledger."projectId" and pursuits."noticeId" = stage.id
      and ${isFollowed} and pursuits.stage in ('lost', 'noBid') and pursuits."ownerId" || '' in ${colleagues}
    order by pursuits.stage, pursuits.id limit 1)`;
}

/** The rows with their outcomes: what staff recorded, else what notices say, else how the key project ended. */
export function verdictsOn({ us, colleagues }: Sides, rows: LedgerSelect): RawBuilder<Verdict> {
  const clues = rows
    .selectAll('ledger')
    .select([ANSWER_ID.as('answerId'), readInNotices(us).as('read'), closedPursuit(colleagues).as('pursuitId')]);
  return sql`(with clues as materialized ${clues}
    select clues.*, coalesce(answer.outcome, clues.read, pursuits.stage, 'unknown') as outcome,
      case when answer.id is not null then 'answer' when clues.read is not null then 'notice'
        when pursuits.id is not null then 'pursuit' end as ground,
      case when answer.id is not null then answer.reason
        when coalesce(clues.read, pursuits.stage) = pursuits.stage then pursuits.reason end as reason,
      answer.note, users.name as "answeredBy"
    from clues left join "awardAnswers" as answer on answer.id = clues."answerId"
    left join users on users.id = answer."userId"
    left join pursuits on pursuits.id = clues."pursuitId")`;
}
