import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Chart } from '@/components/ui/chart/chart';
import { formatFigure } from '@/components/ui/chart/figures';
import { unitOf } from '@/components/ui/ledger/points';
import { Link } from '@/components/ui/link';
import type { Translate } from '@/components/ui/page/define-page';
import { Panel } from '@/components/ui/panel';
import type { CompanyRef } from '@/lib/contract/companies';
import type { Group } from '@/lib/contract/ledger-query';
import type { Business, Summary, Trend } from '@/lib/contract/portraits';
import { portraitAddress, tenderDetailAddress } from '@/lib/domain/company-addresses';
import { formatWan } from '@/lib/domain/money';
import type { Query } from '@/lib/web/addresses';
import { call } from '@/lib/web/api';
import { percent } from './headline';
import { everyYear, figureOf } from './trend-panels';

export interface Compared extends Summary, Business, Trend {
  company: CompanyRef;
  filter: Query;
  provinces: Group[];
  score: number | null;
}

export async function loadCompared(company: CompanyRef, shared: Query): Promise<Compared> {
  const filter = { ...shared, winnerId: company.id };
  const [summary, business, trend, { provinces }, { rows }] = await Promise.all([
    call('POST /workbenches/statistic/companyDetail', { ...filter, side: 'winner' }),
    call('POST /workbenches/statistic/company/detail/business', filter),
    call('POST /workbenches/statistic/company/tender/trend', filter),
    call('POST /workbenches/company/statistic/company/detail/map', filter),
    call('POST /workbenches/company/assessment', { side: 'winner', companyId: company.id, branches: shared.branches }),
  ]);
  return { ...summary, ...business, ...trend, company, filter, provinces, score: rows[0]?.score ?? null };
}

// Each subject is a band across the suppliers, so that four of them fit a phone without sideways scrolling.
const LOOK = {
  width: '100%',
  tableLayout: 'fixed',
  borderCollapse: 'collapse',
  fontSize: { xs: 13, sm: 14 },
  fontVariantNumeric: 'tabular-nums',
  '& th, & td': {
    px: { xs: 0.5, sm: 1.25 },
    py: 0.75,
    textAlign: 'left',
    verticalAlign: 'top',
    overflowWrap: 'anywhere',
  },
  '& tbody th': { py: 0.25, fontSize: 12, fontWeight: 400, color: 'text.secondary', bgcolor: 'background.default' },
  '& small': { whiteSpace: 'nowrap', color: 'text.secondary' },
  // Nearly every word is a link, and a table all in the theme's colour is hard to read.
  '& td a:not(:hover)': { color: 'inherit' },
  '& td > div + div': { mt: 0.5 },
};

function subjectsOf(t: Translate): [string, (supplier: Compared) => ReactNode][] {
  const linked = ({ filter }: Compared, text: ReactNode, narrowing: object = {}): ReactNode => (
    <Link href={tenderDetailAddress(filter, narrowing)}>{text}</Link>
  );
  const largest = (supplier: Compared, groups: Group[]): ReactNode => {
    const known = groups.filter(({ key }) => key !== null).slice(0, 3);
    const lines = known.map(({ key, name, lots, narrowing }) => (
      <div key={key}>
        {linked(supplier, name, narrowing)} <small>{t('statistics.totals.lots', { lots })}</small>
      </div>
    ));
    return lines.length > 0 && lines;
  };
  const uncounted =
    (name: 'unknown' | 'absurd') =>
    (each: Compared): ReactNode =>
      each.totals[name] > 0 &&
      linked(each, `${each.totals[name]} (${percent(each.totals[name] / each.totals.lots)})`, { amounts: name });
  return [
    [t('statistics.amountInWan'), (each) => each.totals.amount !== null && linked(each, formatWan(each.totals.amount))],
    [t('statistics.measures.lots'), (each) => linked(each, formatFigure(each.totals.lots))],
    [t('statistics.amounts.unknown'), uncounted('unknown')],
    [t('statistics.amounts.absurd'), uncounted('absurd')],
    [
      t('statistics.period'),
      ({ totals: { firstDay, lastDay } }) => firstDay && lastDay && t('statistics.totals.span', { firstDay, lastDay }),
    ],
    [
      t('portraits.winner.counterparts'),
      (each) => each.counterpartCount > 0 && linked(each, formatFigure(each.counterpartCount)),
    ],
    [
      t('evaluation.sides.winner'),
      ({ score, company, filter: { branches } }) =>
        score !== null && (
          <Link href={`${portraitAddress('winner', company, { branches })}#score`}>{score.toFixed(1)}</Link>
        ),
    ],
    [t('portraits.winner.top'), (each) => largest(each, each.counterparts)],
    [t('portraits.winner.repeat'), (each) => largest(each, each.repeat.top)],
    [t('portraits.winner.regions'), (each) => largest(each, each.provinces)],
    [t('portraits.productLines'), (each) => largest(each, each.productLines)],
    [t('portraits.winner.industries'), (each) => largest(each, each.industries)],
  ];
}

export function ComparisonTable({ t, suppliers }: { t: Translate; suppliers: Compared[] }): ReactNode {
  const bands = subjectsOf(t)
    .map(([subject, cell]) => ({ subject, cells: suppliers.map(cell) }))
    .filter(({ cells }) => cells.some(Boolean));
  return (
    <Panel>
      <Box component="table" aria-label={t('portraits.compare.title')} sx={LOOK}>
        <thead>
          <tr>
            {suppliers.map(({ company, filter: { branches } }) => (
              <th key={company.id} scope="col">
                <Link href={portraitAddress('winner', company, { branches })}>{company.name}</Link>
              </th>
            ))}
          </tr>
        </thead>
        {bands.map(({ subject, cells }) => (
          <tbody key={subject}>
            <tr>
              <th scope="rowgroup" colSpan={suppliers.length}>
                {subject}
              </th>
            </tr>
            <tr>
              {cells.map((cell, at) => (
                <td key={at}>{cell || '—'}</td>
              ))}
            </tr>
          </tbody>
        ))}
      </Box>
    </Panel>
  );
}

export function ComparisonChart({ t, suppliers }: { t: Translate; suppliers: Compared[] }): ReactNode {
  const groups = suppliers.flatMap(({ years }) => years);
  if (groups.length === 0) return null;
  const measure = groups.some(({ amount }) => amount !== null) ? 'amount' : 'lots';
  const points = everyYear(groups).map((year) => ({
    label: String(year),
    values: suppliers.map(({ years }) =>
      figureOf(
        years.find(({ key }) => key === String(year)),
        measure,
      ),
    ),
    href: suppliers.map(({ filter }) => tenderDetailAddress(filter, { period: '', year })),
  }));
  const title = t('portraits.winner.years');
  return (
    <Panel title={title}>
      <Chart
        kind="bar"
        label={title}
        points={points}
        {...unitOf(t, measure)}
        series={suppliers.map(({ company }) => company.name)}
      />
    </Panel>
  );
}
