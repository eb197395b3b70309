import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import { byOperator, groupingOf, lotsOf } from '@/lib/backend/analysis/statistics/held/lots';
import { Tally } from '@/lib/backend/analysis/statistics/held/tally';
import { NO_TOTALS } from '@/lib/backend/analysis/statistics/totals';
import type { Dimension, Group, Totals } from '@/lib/contract/ledger-query';
import type { Block } from '@/lib/contract/report-document';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { noteOf, tileFigure, unitOf, valueOf } from '@/lib/domain/ledger-figures';
import { regionChildren, regionPath, shortRegionName } from '@/lib/domain/regions';
import { toQuery } from '@/lib/domain/route';
import { linkedMarket } from '@/lib/domain/market';
import { aside, chartOf, countText, DASH, figureText, paragraph, shareText, table, wanText } from '../blocks/figures';
import { addUp, monthsOf } from '../blocks/trend';
import type { Scope } from '../scope';
import { levelUnder, regionGroups } from './regions';

export interface Operator {
  id: string;
  name: string;
  isOurs: boolean;
}

export interface OperatorScope extends Scope {
  operators: Operator[];
}

/** An operator's totals in one group, or with no id, those of all operators together. */
type Cross = (key: string | null, operatorId?: string) => Totals;

async function crossOf(scope: Scope, by: Dimension): Promise<Cross> {
  const cells = new Map<string | null, Map<string, Totals>>();
  for (const [operatorId, lots] of byOperator(await lotsOf(scope, scope.filter))) {
    const tally = new Tally(lots, groupingOf(lots, by));
    for (let slot = 0; slot < tally.size; slot++) {
      const key = tally.keyOf(slot);
      cells.set(key, (cells.get(key) ?? new Map<string, Totals>()).set(operatorId, tally.totalsOf(slot)));
    }
  }
  return (key, id) => (id ? (cells.get(key)?.get(id) ?? NO_TOTALS) : addUp([...(cells.get(key)?.values() ?? [])]));
}

export async function overallBlocks(scope: OperatorScope, whole: Totals): Promise<Block[]> {
  const { t, filter, operators, measure } = scope;
  const groups = await groupsOf(scope, filter, 'operator');
  const allOperators = addUp(groups.filter(({ key }) => key !== null));
  const rows = [...operators, null].map((operator) => {
    const group = groups.find(({ key }) => key === (operator?.id ?? null));
    const totals = group ?? NO_TOTALS;
    const href = group && tenderDetailAddress(filter, group.narrowing);
    const name = operator?.name ?? t('reports.operators.rest');
    return [
      { text: operator?.isOurs ? t('reports.operators.ours', { name }) : name },
      { text: countText(totals.lots), href },
      { text: wanText(totals.amount), href: totals.amount === null ? undefined : href },
      { text: shareText(totals[measure], whole[measure]) },
      { text: operator ? shareText(totals[measure], allOperators[measure]) : DASH },
      { text: countText(totals.unknown + totals.absurd) },
    ];
  });
  const shares = table(
    t('reports.operators.overall'),
    [
      [t('reports.columns.winnerGroup'), 'short'],
      [t('statistics.measures.lots'), 'figure'],
      [t('statistics.amountInWan'), 'figure'],
      [t(`reports.columns.share.${measure}`), 'figure'],
      [t('reports.columns.amongOperators'), 'figure'],
      [t('reports.columns.uncounted'), 'figure'],
    ],
    rows,
  );
  const ranked = groups
    .filter((group) => group.key !== null && group[measure])
    .sort((a, b) => (b[measure] ?? 0) - (a[measure] ?? 0));
  const [leader] = ranked;
  if (!leader) return shares;
  const shareOf = (group: Totals = NO_TOTALS): string => shareText(group[measure] ?? 0, whole[measure]);
  const us = operators.find(({ isOurs }) => isOurs);
  const lead = paragraph(
    { text: t('reports.operators.leads', { name: leader.name, share: shareOf(leader), all: shareOf(allOperators) }) },
    us &&
      us.id !== leader.key && {
        text: t('reports.operators.weHave', { name: us.name, share: shareOf(ranked.find(({ key }) => key === us.id)) }),
      },
  );
  return [lead, ...chartOf(scope, 'ranking', t('reports.operators.overall'), ranked), ...shares];
}

export async function monthBlocks(scope: OperatorScope): Promise<Block[]> {
  const { t, filter, operators, measure } = scope;
  const cross = await crossOf(scope, 'month');
  const points = monthsOf(scope.days).map(({ name: month }) => {
    const whole = cross(month)[measure];
    const share = (part: number | null): number | null => (whole && part !== null ? (100 * part) / whole : null);
    return {
      label: month,
      values: operators.map(({ id }) => share(cross(month, id)[measure])),
      href: operators.map(({ id }) => tenderDetailAddress(filter, { month, operatorId: id })),
      note: noteOf(t, cross(month), 'amount'),
    };
  });
  const series = operators.map(({ name }) => name);
  return [
    { kind: 'stacked', label: t('reports.operators.month'), unit: '%', decimals: 1, series, points },
    aside(t('reports.operators.monthHint', { of: t(`reports.measuresInText.${measure}`) })),
  ];
}

function shareTable(scope: OperatorScope, by: Dimension, groups: Group[], cross: Cross): Block[] {
  const { t, filter, operators, measure } = scope;
  const contested = groups
    .filter(({ key }) => cross(key).lots > 0)
    .sort((a, b) => (cross(b.key)[measure] ?? 0) - (cross(a.key)[measure] ?? 0));
  const rows = contested.map((group) => [
    { text: group.name },
    { text: figureText(group, measure), href: tenderDetailAddress(filter, group.narrowing) },
    ...operators.map(({ id }) => {
      const won = cross(group.key, id);
      if (won.lots === 0) return { text: '' };
      const share = shareText(won[measure], group[measure]);
      const text = won[measure] === null ? t('statistics.lots.undisclosed') : `${figureText(won, measure)} (${share})`;
      return { text, href: tenderDetailAddress(filter, group.narrowing, { operatorId: id }) };
    }),
  ]);
  const label = t(`statistics.dimensions.${by}`);
  const whole = t('reports.columns.wholeMarket', { unit: unitOf(t, measure).unit });
  return table(
    label,
    [
      [label, 'name'],
      ...[whole, ...operators.map(({ name }) => name)].map((header): [string, 'figure'] => [header, 'figure']),
    ],
    rows,
  );
}

export async function shareBlocks(scope: OperatorScope, by: Dimension): Promise<Block[]> {
  const [groups, cross] = await Promise.all([groupsOf(scope, scope.filter, by), crossOf(scope, by)]);
  return shareTable(scope, by, groups, cross);
}

/** A tile leads a level down, and a county's to its lots. `query` is the page's own. */
export async function regionBlocks(scope: OperatorScope, query: object): Promise<Block[]> {
  const { t, measure, operators } = scope;
  // The grid opens at the one region that was chosen. Climbing above it lets go of that choice.
  const [region, second] = scope.filter.region ?? [];
  const start = region && !second && regionChildren(region).length > 0 ? region : undefined;
  const filter = { ...scope.filter, place: scope.filter.place ?? start };
  const by = levelUnder(filter.place);
  const [groups, cross] = await Promise.all([regionGroups(scope, filter), crossOf({ ...scope, filter }, by)]);
  const above = (place = ''): object => (start && !place.startsWith(start) ? { region: undefined } : {});
  const drill = (place?: string): string =>
    `/operatorHome${toQuery({ ...query, ...linkedMarket(query), ...above(place), place })}#regions`;
  const tiles = groups.flatMap(({ key: code, name, lots, narrowing }) => {
    if (code === null) return [];
    const won = cross(code);
    const [leader] = operators.toSorted(
      (a, b) => (cross(code, b.id)[measure] ?? 0) - (cross(code, a.id)[measure] ?? 0),
    );
    const address = regionChildren(code).length > 0 ? drill(code) : tenderDetailAddress(filter, narrowing);
    return {
      ...{ code, name: code.length === 2 ? shortRegionName(name) : name, value: won[measure] },
      figure: lots === 0 ? '' : won.lots === 0 ? '0' : tileFigure(valueOf(won, measure)),
      note: won[measure] && leader ? t('reports.operators.leader', { name: leader.name }) : undefined,
      href: lots > 0 ? address : undefined,
    };
  });
  const path = [
    { text: t('reports.wholeCountry'), href: drill() },
    ...regionPath(filter.place ?? '').map(({ code, name }) => ({ text: name, href: drill(code) })),
  ];
  const label = t('reports.operators.tiles', { unit: unitOf(t, measure).unit });
  return [{ kind: 'regions', label, tiles, path }, ...shareTable(scope, by, groups, cross)];
}
