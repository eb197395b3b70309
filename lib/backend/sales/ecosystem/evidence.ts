import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { findMain } from '@/lib/backend/records/companies/find';
import { partiesOf } from '@/lib/backend/analysis/graph/parties';
import { loadSynonyms, termsOf } from '@/lib/backend/sales/search/synonyms';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import { ledgerCondition, type Reader } from '@/lib/backend/analysis/statistics/filter';
import { pageOfLots } from '@/lib/backend/analysis/statistics/lots';
import { noticesMatching } from '@/lib/backend/platform/store/search-index';
import type { Output } from '@/lib/contract';
import type { EvidenceQuery, Question } from '@/lib/contract/ecosystem';
import { monthsBefore } from '@/lib/domain/days';
import { USUAL_YEARS, type ScorePart } from '@/lib/domain/ecosystem';
import { formatDay } from '@/lib/domain/time';
import { marketIn } from '@/lib/domain/market';

type Condition = RawBuilder<SqlBool>;

export interface Evidence {
  startDate: string;
  product: Condition;
  /** What else a lot of the product must be, to count for a part. Null for a part that was not asked about. */
  region: Condition | null;
  recent: Condition;
  /** This one is not confined to the product. */
  customer: Condition | null;
}

/** A question as conditions on a row of `ledger`, which the ranking and the lists behind it share. */
export async function evidenceFor({ db, now }: Reader, question: Question): Promise<Evidence> {
  const { keyword, scope = 'title', region = [], customerId, years = USUAL_YEARS } = question;
  const startDate = monthsBefore(formatDay(now), 12 * years);
  const terms = termsOf({ keyword, scope, synonyms: true }, await loadSynonyms(db));
  const projects = (groups: typeof terms.groups): RawBuilder<unknown> =>
    sql`${noticesMatching(db, { groups, excluded: [] }).query.select('notices.projectId')}`;
  const product = [
    ledgerCondition({ startDate, ...marketIn(question), ict: question.ict || terms.groups.length === 0 }, now),
    terms.groups.length > 0 && sql`ledger."projectId" in ${projects(terms.groups)}`,
    terms.excluded.length > 0 && sql`ledger."projectId" not in ${projects([terms.excluded])}`,
  ];
  const buyerId = customerId && [(await findMain(db, customerId)).id];
  return {
    startDate,
    product: sql`(${sql.join(product.filter(Boolean), sql` and `)})`,
    region: region.length > 0 ? ledgerCondition({ region }, now) : null,
    recent: sql`ledger.day >= ${monthsBefore(formatDay(now), 12)}`,
    customer: buyerId ? ledgerCondition({ startDate, buyerId, branches: true }, now) : null,
  };
}

function conditionOf(evidence: Evidence, part: ScorePart): Condition {
  const own = evidence[part] ?? sql`false`;
  return part === 'product' || part === 'customer' ? own : sql`${evidence.product} and ${own}`;
}

export async function lotsBehindScore(
  reader: Reader,
  query: EvidenceQuery,
): Promise<Output<'GET /workbenches/winbidder/evidence'>> {
  const { db } = reader;
  const { id } = await findMain(db, query.companyId);
  const rows = db
    .selectFrom('ledger')
    .where('winnerId', 'in', idsOfCompanies([id]))
    .where(conditionOf(await evidenceFor(reader, query), query.part ?? 'product'));
  return { ...(await pageOfLots(db, rows, query)), company: (await partiesOf(db, [id]))(id) };
}
