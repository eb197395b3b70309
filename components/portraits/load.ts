import type { Translate } from '@/components/ui/page/define-page';
import type { Output } from '@/lib/contract';
import type { CompanyDetail } from '@/lib/contract/companies';
import type { Assessment, Model } from '@/lib/contract/evaluation';
import type { Measure } from '@/lib/contract/ledger-query';
import type { Business, Summary, Trend, Words } from '@/lib/contract/portraits';
import type { Side } from '@/lib/domain/evaluation';
import { single, type Query } from '@/lib/web/addresses';
import { call, send } from '@/lib/web/api';
import { marketIn } from '@/lib/domain/market';
import { inMarket, MARKETS } from '@/lib/web/market';

/** What both portraits show, and what their panels need to say it. */
export interface Portrait {
  t: Translate;
  side: Side;
  company: CompanyDetail;
  market: Query;
  /** The reader's choices, as they stand in the address. */
  choices: { period?: string; year?: string; branches?: string; measure?: string } & Query;
  /** The company's rows of the ledger at any time, and in the chosen period. */
  allTime: Query;
  filter: Query;
  /** The company's notices, as the search takes them. */
  naming: Query;
  measure: Measure;
  years: number[];
  summary: Summary;
  trend: Trend;
  business: Business;
  words: Words;
  recent: Output<'POST /workbenches/statistic/company/history'>;
  assessment: Assessment | undefined;
  model: Model;
}

/** ICT, unless the address chooses. A company with no ICT notice at all would have an empty page, and opens on the rest. */
async function marketOf(side: Side, companyId: string, query: Query): Promise<Query> {
  const market = marketIn(inMarket(query));
  if (query.ict || query.keyCode || query.keyCodes) return market;
  const naming = { companyId, companyRole: side, branches: query.branches };
  const { data } = await send('POST /workbenches/straw/subject/search', { ...naming, ...market, pageSize: '1' });
  return data?.totalRows === 0 ? marketIn(MARKETS.all) : market;
}

export async function loadPortrait(t: Translate, side: Side, id: string, query: Query): Promise<Portrait> {
  const [period, year, branches, chosen] = [query.period, query.year, query.branches, query.measure].map(single);
  const market = await marketOf(side, id, query);
  const allTime = { [`${side}Id`]: id, branches, ...market };
  const filter = { ...allTime, period, year };
  const own = { companyId: id, side, branches };
  const [company, years, summary, trend, business, words, recent, { rows, model }] = await Promise.all([
    call('GET /workbenches/companyRecord/detail/{id}', { id }),
    call('GET /workbenches/enterpriseInfo/getCycle/{id}', { id, side, branches }),
    call('POST /workbenches/statistic/companyDetail', { ...filter, side }),
    call('POST /workbenches/statistic/company/tender/trend', filter),
    call('POST /workbenches/statistic/company/detail/business', filter),
    call('POST /workbenches/statistic/find/highFrequency', own),
    call('POST /workbenches/statistic/company/history', { ...filter, pageSize: '5' }),
    call('POST /workbenches/company/assessment', own),
  ]);
  return {
    ...{ t, side, company, allTime, filter, years, summary, trend, business, words, recent, model },
    market,
    choices: { ...market, period, year, branches, measure: chosen },
    naming: { companyId: id, companyRole: side, branches, ...market },
    measure: chosen === 'lots' || summary.totals.amount === null ? 'lots' : 'amount',
    assessment: rows[0],
  };
}

/** Below this, charts would only repeat the list of lots. */
export const hasEnoughToChart = ({ summary }: Portrait): boolean => summary.totals.lots >= 3;
