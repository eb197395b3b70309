import { marketIn } from '@/lib/domain/market';
import { METHODS } from '@/lib/domain/methods';
import { PERIODS } from '@/lib/domain/periods';
import type { Query } from '@/lib/web/addresses';
import { call } from '@/lib/web/api';
import { linesField } from '../form/lines-field';
import { narrowestRegions, regionOptions } from '../form/region-options';
import type { FieldSpec } from '../form/types';
import type { Translate } from '../page/define-page';

type Name = 'period' | 'region' | 'industry' | 'keyCodes' | 'method' | 'branches' | 'startDate' | 'endDate';

const NAMES: Name[] = ['period', 'region', 'industry', 'keyCodes', 'method', 'branches', 'startDate', 'endDate'];

/** What the fields below put into a page's query, ready for a call or for `tenderDetailAddress`. */
export function ledgerFilterIn(query: Query): Query {
  return {
    ...Object.fromEntries(NAMES.map((name) => [name, query[name]])),
    ...marketIn(query),
    region: narrowestRegions(query.region),
  };
}

/** The fields of the ledger's filter, for a page to pick from. */
export async function ledgerFields(t: Translate, query: Query): Promise<Record<Name, FieldSpec>> {
  const [keyCodes, industries, regions] = await Promise.all([
    linesField(t),
    call('GET /workbenches/straw/subject/tradeNew'),
    regionOptions([query.region ?? []].flat()),
  ]);
  const any = { value: '', label: t('ui.any') };
  const options = {
    period: [any, ...PERIODS.map((period) => ({ value: period, label: t(`search.periods.${period}`) }))],
    industry: industries.map(({ code, name }) => ({ value: code, label: name })),
    method: METHODS.map((method) => ({ value: method, label: t(`statistics.methods.${method}`) })),
  };
  const choice = (name: keyof typeof options, kind: FieldSpec['kind'], label: string): FieldSpec => ({
    ...{ name, kind, label, width: 132 },
    options: options[name],
  });
  return {
    period: choice('period', 'select', t('statistics.period')),
    region: { name: 'region', label: t('search.region'), kind: 'multi', options: regions, width: 140 },
    industry: choice('industry', 'multi', t('search.industry')),
    keyCodes,
    method: choice('method', 'multi', t('statistics.dimensions.method')),
    branches: { name: 'branches', label: t('statistics.branches'), kind: 'checkbox' },
    startDate: { name: 'startDate', label: t('statistics.startDate'), kind: 'date', width: 146 },
    endDate: { name: 'endDate', label: t('statistics.endDate'), kind: 'date', width: 146 },
  };
}
