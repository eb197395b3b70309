import { sql, type RawBuilder } from 'kysely';
import { operatorTiesOf } from '@/lib/backend/analysis/graph/operators';
import { partiesOf } from '@/lib/backend/analysis/graph/parties';
import { tieRows } from '@/lib/backend/analysis/graph/tie-rows';
import { exactPage } from '@/lib/backend/analysis/statistics/exact-page';
import { windowOf } from '@/lib/backend/platform/store/paging';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import { rememberedForDay, type Reader } from '@/lib/backend/analysis/statistics/filter';
import type { Db } from '@/lib/backend/platform/store/schema';
import { PROJECT } from '@/lib/backend/analysis/statistics/held/ledger';
import { groupingOf } from '@/lib/backend/analysis/statistics/held/lots';
import { projectsOf } from '@/lib/backend/analysis/statistics/held/projects';
import { Tally } from '@/lib/backend/analysis/statistics/held/tally';
import { pageInOrder } from '@/lib/backend/platform/core/ranks';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Answer, Candidate, RankingQuery } from '@/lib/contract/ecosystem';
import type { Totals } from '@/lib/contract/ledger-query';
import { WORKING_KINDS } from '@/lib/domain/ties';
import { evidenceFor, type Evidence } from './evidence';
import { pointsFor, scalesFor } from './score';

const WON = sql`ledger join companies as winner on winner.id = ledger."winnerId"`;

/** The operator's own companies, and all that have worked with one. */
const withOperator = remembered(async (db, operatorId: string, startDate: string) => {
  const mains = sql`select id from companies where "operatorId" = ${operatorId} and id = "mainId"`;
  const own = sql<string>`(select id from companies where "mainId" in (${mains}))`;
  const ties = tieRows({ own, kinds: WORKING_KINDS, filter: { startDate }, now: 0 });
  const { rows } = await sql<{ id: string }>`${mains} union select "otherId" from ${ties} as ties`.execute(db);
  return new Set(rows.map(({ id }) => id));
});

type Counted = Totals & { id: string; parts: Candidate['parts'] };

/** One page of the product's winners, each with its lots under each part of the score, and how many there are. */
async function candidatesFor(
  db: Db,
  query: RankingQuery,
  evidence: Evidence,
): Promise<{ rows: Counted[]; total: number; projects: RawBuilder<string> }> {
  const allowed = query.operatorId ? await withOperator(db, query.operatorId, evidence.startDate) : undefined;
  const found = await evidence.find();
  const grouping = groupingOf(found.product, 'winner');
  const won = new Tally(found.product, grouping);
  const scales = scalesFor(evidence).map((scale) => {
    const lots = found[scale.part];
    const tally = lots && lots !== found.product ? new Tally(lots, grouping) : won;
    return { scale, lotsOf: (slot: number): number => tally.lots[tally.slotOf(won.group[slot] ?? 0)] ?? 0 };
  });
  const local = query.localOnly ? scales.find(({ scale }) => scale.part === 'region') : undefined;
  const slots = won.slotsWhere(
    (group, slot) =>
      group > 0 && (!local || local.lotsOf(slot) > 0) && (!allowed || allowed.has(won.keyOf(slot) ?? '')),
  );
  const scores = new Int32Array(won.size);
  for (const slot of slots)
    scores[slot] = scales.reduce((sum, { scale, lotsOf }) => sum + pointsFor(scale, lotsOf(slot)), 0);
  const amountOf = (slot: number): number => (won.known[slot] ? (won.amount[slot] ?? 0) : -1);
  const bestFirst = (a: number, b: number): number =>
    (scores[b] ?? 0) - (scores[a] ?? 0) || amountOf(b) - amountOf(a) || won.compareKeys(a, b);
  const { limit, offset } = windowOf(query);
  const page = pageInOrder(slots, bestFirst, offset, limit);
  const rows = page.map((slot) => ({
    id: won.keyOf(slot) ?? '',
    parts: scales.map(({ scale, lotsOf }) => ({
      part: scale.part,
      most: scale.most,
      lots: lotsOf(slot),
      points: pointsFor(scale, lotsOf(slot)),
    })),
    ...won.totalsOf(slot),
  }));
  const theirs = page.flatMap((slot) => won.rowsOf(slot));
  return { rows, total: slots.length, projects: projectsOf(db, found.product, theirs) };
}

/** `projects` are those that hold the words, which need not then be looked up again. */
async function latestOf(
  db: Db,
  ids: string[],
  projects: RawBuilder<string>,
  { market, region }: Evidence,
): Promise<Map<string, Candidate['latest']>> {
  const localFirst = region ? sql`case when ${region} then 0 else 1 end,` : sql``;
  const { rows } = await sql<NonNullable<Candidate['latest']> & { id: string }>`
    select lots.id, "noticeId", day, title from (
      select winner."mainId" as id, "noticeId", day,
        row_number() over (partition by winner."mainId" order by ${localFirst} day desc, "noticeId") as place
      from ${WON} where ledger."winnerId" in ${idsOfCompanies(ids)} and ${market} and ${PROJECT} in ${projects}) as lots
    join notices on notices.id = "noticeId" where place = 1`.execute(db);
  return new Map(rows.map(({ id, ...latest }) => [id, latest]));
}

async function rankAfresh(reader: Reader, query: RankingQuery): Promise<Answer> {
  const { db, now } = reader;
  const evidence = await evidenceFor(reader, query);
  const { startDate } = evidence;
  const { rows, total, projects } = await candidatesFor(db, query, evidence);
  const answer = (shown: Candidate[]): Answer => ({
    ...exactPage(query, total, shown),
    startDate,
    region: query.region ?? [],
  });
  if (rows.length === 0) return answer([]);

  const ids = rows.map(({ id }) => id);
  const [partyOf, latest, operatorsOf] = await Promise.all([
    partiesOf(db, ids),
    latestOf(db, ids, projects, evidence),
    operatorTiesOf(db, { own: idsOfCompanies(ids), apart: true, filter: { startDate }, now }),
  ]);
  return answer(
    rows.map((row, at) => ({
      rank: windowOf(query).offset + at + 1,
      company: partyOf(row.id),
      score: row.parts.reduce((sum, { points }) => sum + points, 0),
      latest: latest.get(row.id) ?? null,
      operators: operatorsOf(row.id),
      ...row,
    })),
  );
}

export const rankSuppliers = rememberedForDay(rankAfresh);
