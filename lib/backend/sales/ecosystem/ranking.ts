import { sql, type RawBuilder } from 'kysely';
import { operatorTiesOf } from '@/lib/backend/analysis/graph/operators';
import { partiesOf } from '@/lib/backend/analysis/graph/parties';
import { tieRows } from '@/lib/backend/analysis/graph/tie-rows';
import { exactPage } from '@/lib/backend/analysis/statistics/exact-page';
import { windowOf } from '@/lib/backend/platform/store/paging';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { TOTALS } from '@/lib/backend/analysis/statistics/totals';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Answer, Candidate, Question, RankingQuery } from '@/lib/contract/ecosystem';
import type { Totals } from '@/lib/contract/ledger-query';
import type { ScorePart } from '@/lib/domain/ecosystem';
import { WORKING_KINDS } from '@/lib/domain/ties';
import type { Instant } from '@/lib/domain/time';
import { evidenceFor, type Evidence } from './evidence';
import { pointsFor, scalesFor, scoreOf } from './score';

type Counted = Totals & Record<ScorePart, number> & { id: string };

const WON = sql`ledger join companies as winner on winner.id = ledger."winnerId"`;

const lotsWhere = (condition: RawBuilder<unknown> | null): RawBuilder<number> =>
  sql`count(case when ${condition ?? sql`false`} then 1 end)`;

function withOperator(operatorId: string, startDate: string, now: Instant): RawBuilder<unknown> {
  const mains = sql`select id from companies where "operatorId" = ${operatorId} and id = "mainId"`;
  const own = sql<string>`(select id from companies where "mainId" in (${mains}))`;
  return sql`(${mains} union select "otherId" from ${tieRows({ own, kinds: WORKING_KINDS, filter: { startDate }, now })} as ties)`;
}

/** A subquery of each winner of the product, with its lots under each part of the score. */
function candidatesFor({ operatorId, localOnly }: Question, evidence: Evidence, now: Instant): RawBuilder<Counted> {
  return sql`(select won.*, coalesce(served.customer, 0) as customer
    from (select winner."mainId" as id, ${sql.join(TOTALS)}, count(*) as product,
        ${lotsWhere(evidence.region)} as region, ${lotsWhere(evidence.recent)} as recent
      from ${WON} where ${evidence.product} group by 1) as won
    left join (select winner."mainId" as id, count(*) as customer
      from ${WON} where ${evidence.customer ?? sql`false`} group by 1) as served on served.id = won.id
    where ${localOnly && evidence.region ? sql`won.region > 0` : sql`true`}
      and ${operatorId ? sql`won.id in ${withOperator(operatorId, evidence.startDate, now)}` : sql`true`})`;
}

async function latestOf(
  db: Db,
  ids: string[],
  { product, region }: Evidence,
): Promise<Map<string, Candidate['latest']>> {
  const localFirst = region ? sql`case when ${region} then 0 else 1 end,` : sql``;
  const { rows } = await sql<NonNullable<Candidate['latest']> & { id: string }>`
    select lots.id, "noticeId", day, title from (
      select winner."mainId" as id, "noticeId", day,
        row_number() over (partition by winner."mainId" order by ${localFirst} day desc, "noticeId") as place
      from ${WON} where ledger."winnerId" in ${idsOfCompanies(ids)} and ${product}) as lots
    join notices on notices.id = "noticeId" where place = 1`.execute(db);
  return new Map(rows.map(({ id, ...latest }) => [id, latest]));
}

export async function rankSuppliers(reader: Reader, query: RankingQuery): Promise<Answer> {
  const { db, now } = reader;
  const evidence = await evidenceFor(reader, query);
  const { startDate } = evidence;
  const scales = scalesFor(evidence);
  const candidates = candidatesFor(query, evidence, now);
  const { limit, offset } = windowOf(query);
  const { rows } = await sql<Counted & { total: number }>`
    select candidates.*, count(*) over () as total from ${candidates} as candidates
    order by ${scoreOf(scales)} desc, amount desc nulls last, id limit ${limit} offset ${offset}`.execute(db);
  const answer = (total: number, shown: Candidate[]): Answer => ({
    ...exactPage(query, total, shown),
    startDate,
    region: query.region ?? [],
  });
  if (!rows[0]) {
    const counting = sql<{ total: number }>`select count(*) as total from ${candidates} as candidates`;
    return answer(offset > 0 ? ((await counting.execute(db)).rows[0]?.total ?? 0) : 0, []);
  }

  const ids = rows.map(({ id }) => id);
  const [partyOf, latest, operatorsOf] = await Promise.all([
    partiesOf(db, ids),
    latestOf(db, ids, evidence),
    operatorTiesOf(db, { own: idsOfCompanies(ids), apart: true, filter: { startDate }, now }),
  ]);
  const shown = rows.map((row, at): Candidate => {
    const { id, lots, amount, unknown, absurd, firstDay, lastDay } = row;
    const parts = scales.map((scale) => ({
      part: scale.part,
      most: scale.most,
      lots: row[scale.part],
      points: pointsFor(scale, row[scale.part]),
    }));
    return {
      ...{ id, lots, amount, unknown, absurd, firstDay, lastDay, parts },
      rank: offset + at + 1,
      company: partyOf(id),
      score: parts.reduce((sum, { points }) => sum + points, 0),
      latest: latest.get(id) ?? null,
      operators: operatorsOf(id),
    };
  });
  return answer(rows[0].total, shown);
}
