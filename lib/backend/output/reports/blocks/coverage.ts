import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import { heldLedgerOf, STATE } from '@/lib/backend/analysis/statistics/held/ledger';
import { lotsOf, rowsMarked, statesWhere } from '@/lib/backend/analysis/statistics/held/lots';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { Totals } from '@/lib/contract/ledger-query';
import type { Block, ReportSection, Words } from '@/lib/contract/report-document';
import type { Scope } from '../scope';
import { aside, paragraph, percentText } from './figures';
import { monthsOf } from './trend';

/** A place with this part of the lots makes the figures its own. */
const DOMINANT = 0.6;

const FROM_CANDIDATES = statesWhere((state) => (state & STATE.candidates) > 0);

export async function sampleWarning(scope: Scope): Promise<Block[]> {
  return (await heldLedgerOf(scope.db)).countsSample ? [aside(scope.t('reports.coverage.sample'))] : [];
}

async function lean(scope: Scope, { lots }: Totals): Promise<Words | undefined> {
  const { region = [] } = scope.market;
  if (region.some((code) => code.length > 2)) return undefined;
  const by = region.length === 1 ? 'city' : 'province';
  const [first] = await groupsOf(scope, scope.filter, by, { order: 'lots', limit: 1, knownOnly: true });
  if (!first || first.lots < lots * DOMINANT) return undefined;
  return { text: scope.t('reports.coverage.lean', { name: first.name, share: percentText(first.lots / lots) }) };
}

/** What the data does not cover, from the figures themselves. */
export async function coverageSection(scope: Scope, totals: Totals): Promise<ReportSection> {
  const { t, filter, days } = scope;
  const { lots, unknown, firstDay, lastDay } = totals;
  const [months, leaning, { rows, held }, nameless] = await Promise.all([
    groupsOf(scope, filter, 'month'),
    lean(scope, totals),
    lotsOf(scope, filter),
    totalsOf(scope, { ...filter, lacks: ['winner'] }),
  ]);
  const counts = { candidates: rowsMarked(rows, held.columns.state, FROM_CANDIDATES).length, nameless: nameless.lots };
  const all = monthsOf(days).length;
  const counted = (name: 'candidates' | 'nameless'): Words | false =>
    counts[name] > 0 && { text: t(`reports.coverage.${name}`, { count: counts[name] }) };
  const blocks = [
    paragraph(
      { text: t('reports.coverage.span', { firstDay: firstDay ?? '', lastDay: lastDay ?? '' }) },
      months.length < all && { text: t('reports.coverage.gaps', { all, count: all - months.length }) },
      leaning,
      unknown > 0 && { text: t('reports.coverage.unknown', { share: percentText(unknown / lots) }) },
      counted('candidates'),
      counted('nameless'),
    ),
    paragraph({ text: t('reports.coverage.rules') }),
  ];
  return { id: 'coverage', heading: t('reports.coverage.title'), blocks };
}
