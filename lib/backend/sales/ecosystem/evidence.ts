import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { findMain } from '@/lib/backend/records/companies/find';
import { partiesOf } from '@/lib/backend/analysis/graph/parties';
import { loadSynonyms, termsOf } from '@/lib/backend/sales/search/synonyms';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import { ledgerCondition, type Reader } from '@/lib/backend/analysis/statistics/filter';
import { pageOfLots } from '@/lib/backend/analysis/statistics/lots';
import { noticesMatching, type NoticeSelect } from '@/lib/backend/platform/store/search-index';
import { lotFinder, type Lots } from '@/lib/backend/analysis/statistics/held/lots';
import { projectTest } from '@/lib/backend/analysis/statistics/held/projects';
import type { Output } from '@/lib/contract';
import type { EvidenceQuery, Question } from '@/lib/contract/ecosystem';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import { monthsBefore } from '@/lib/domain/days';
import { USUAL_YEARS, type ScorePart } from '@/lib/domain/ecosystem';
import type { SearchTerms } from '@/lib/domain/search-syntax';
import { formatDay } from '@/lib/domain/time';
import { marketIn } from '@/lib/domain/market';

type Condition = RawBuilder<SqlBool>;

export interface Evidence {
  startDate: string;
  /** The product without its words. */
  market: Condition;
  product: Condition;
  /** What else a lot of the product must be, to count for a part. Null for a part that was not asked about. */
  region: Condition | null;
  recent: Condition;
  /** This one is not confined to the product. */
  customer: Condition | null;
  /** The same four, as lots in memory. */
  find(): Promise<Record<ScorePart, Lots | null> & { product: Lots }>;
}

/** A question as conditions on a row of `ledger`, which the ranking and the lists behind it share. */
export async function evidenceFor({ db, now }: Reader, question: Question): Promise<Evidence> {
  const { keyword, scope = 'title', region = [], customerId, years = USUAL_YEARS } = question;
  const startDate = monthsBefore(formatDay(now), 12 * years);
  const terms = termsOf({ keyword, scope, synonyms: true }, await loadSynonyms(db));
  const wanted = terms.groups.length > 0 && { groups: terms.groups, excluded: [] };
  const unwanted = terms.excluded.length > 0 && { groups: [terms.excluded], excluded: [] };
  const holding = (words: SearchTerms): NoticeSelect => noticesMatching(db, words).query;
  const market = { startDate, ...marketIn(question), ict: question.ict || !wanted };
  const product = [
    ledgerCondition(market, now),
    wanted && sql`ledger."projectId" in ${holding(wanted).select('notices.projectId')}`,
    unwanted && sql`ledger."projectId" not in ${holding(unwanted).select('notices.projectId')}`,
  ];
  const yearAgo = monthsBefore(formatDay(now), 12);
  const customer = customerId && { startDate, buyerId: [(await findMain(db, customerId)).id], branches: true };
  return {
    startDate,
    market: ledgerCondition(market, now),
    product: sql`(${sql.join(product.filter(Boolean), sql` and `)})`,
    region: region.length > 0 ? ledgerCondition({ region }, now) : null,
    recent: sql`ledger.day >= ${yearAgo}`,
    customer: customer ? ledgerCondition(customer, now) : null,
    async find() {
      const [among, outside] = await Promise.all(
        [wanted, unwanted].map((words) => (words ? projectTest(db, words) : undefined)),
      );
      const lotsIn = await lotFinder({ db, now });
      const ofProduct = (more: LedgerFilter): Lots => {
        const all = lotsIn({ ...market, ...more });
        const some = among?.(all) ?? all;
        return outside?.(some, false) ?? some;
      };
      return {
        product: ofProduct({}),
        region: region.length > 0 ? ofProduct({ region }) : null,
        recent: ofProduct({ startDate: yearAgo }),
        customer: customer ? lotsIn(customer) : null,
      };
    },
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
