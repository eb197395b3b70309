import type { LedgerSelect } from '@/lib/backend/analysis/statistics/filter';
import { rankingOf, type Ranking } from '@/lib/backend/analysis/statistics/groups';
import { pageOfHeld, pageOfLots } from '@/lib/backend/analysis/statistics/lots';
import { lotsOf } from '@/lib/backend/analysis/statistics/held/lots';
import type { Group, LedgerFilter, Totals } from '@/lib/contract/ledger-query';
import type { Block, Words } from '@/lib/contract/report-document';
import { companyAddress, tenderDetailAddress } from '@/lib/domain/company-addresses';
import type { Side } from '@/lib/domain/evaluation';
import type { Scope } from '../scope';
import { countText, DASH, shareText, table, wanText } from './figures';

export const TOP = 10;

const topOf = (scope: Scope, side: Side): Promise<Ranking> =>
  rankingOf(scope, scope.filter, side, { order: scope.measure, limit: TOP, knownOnly: true });

export async function topOfBoth(scope: Scope): Promise<Record<Side, Ranking>> {
  const [buyer, winner] = await Promise.all([topOf(scope, 'buyer'), topOf(scope, 'winner')]);
  return { buyer, winner };
}

export const companyWords = (company: { id: string | null; name: string } | null): Words =>
  company ? { text: company.name, href: company.id ? companyAddress(company) : undefined } : { text: DASH };

export function companyTable({ t, filter, measure }: Scope, side: Side, groups: Group[], whole: Totals): Block[] {
  const label = t(`statistics.dimensions.${side}`);
  const rows = groups.map((group) => {
    const href = tenderDetailAddress(filter, group.narrowing);
    return [
      companyWords({ id: group.key, name: group.name }),
      { text: countText(group.lots), href },
      { text: wanText(group.amount), href: group.amount === null ? undefined : href },
      { text: shareText(group[measure], whole[measure]) },
    ];
  });
  return table(
    label,
    [
      [label, 'name'],
      [t('reports.columns.lots'), 'figure'],
      [t('statistics.amountInWan'), 'figure'],
      [t(`reports.columns.share.${measure}`), 'figure'],
    ],
    rows,
  );
}

/** The largest of these lots, or of all that the report counts. */
export async function largestLots(
  scope: Scope,
  label: string,
  lots: LedgerSelect | LedgerFilter = scope.filter,
  most = TOP,
): Promise<Block[]> {
  const { t } = scope;
  const query = { sortField: 'amount', pageSize: most } as const;
  const { rows } = await ('execute' in lots
    ? pageOfLots(scope.db, lots, query)
    : pageOfHeld(scope, await lotsOf(scope, lots), lots, query));
  const uncounted = (absurd: boolean): string => t(`statistics.lots.${absurd ? 'absurd' : 'undisclosed'}`);
  return table(
    label,
    [
      [t('statistics.lots.title'), 'name'],
      [t('statistics.dimensions.buyer'), 'name'],
      [t('statistics.dimensions.winner'), 'name'],
      [t('statistics.amountInWan'), 'figure'],
      [t('statistics.lots.day'), 'short'],
    ],
    rows.map((lot) => [
      { text: lot.title, href: `/bidsDetails/${lot.noticeId}` },
      ...[lot.buyer, lot.winner].map(companyWords),
      { text: lot.amount === null ? uncounted(lot.absurdAmount !== null) : wanText(lot.amount) },
      { text: lot.day },
    ]),
  );
}
