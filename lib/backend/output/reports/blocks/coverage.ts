import { sql } from 'kysely';
import { COUNTED_SAMPLE, selectLedger } from '@/lib/backend/analysis/statistics/filter';
import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import type { Totals } from '@/lib/contract/ledger-query';
import type { Block, ReportSection, Words } from '@/lib/contract/report-document';
import type { Scope } from '../scope';
import { aside, paragraph, percentText } from './figures';
import { monthsOf } from './trend';

/** A place with this part of the lots makes the figures its own. */
const DOMINANT = 0.6;

export async function sampleWarning(scope: Scope): Promise<Block[]> {
  const { rows } = await sql<{ sample: number }>`select ${COUNTED_SAMPLE} as sample`.execute(scope.db);
  return rows[0]?.sample === 1 ? [aside(scope.t('reports.coverage.sample'))] : [];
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
  const [months, leaning, counts] = await Promise.all([
    groupsOf(scope, filter, 'month'),
    lean(scope, totals),
    selectLedger(scope, filter)
      .select(sql<number>`count(case when basis = 'candidates' then 1 end)`.as('candidates'))
      .select(sql<number>`count(*) - count(ledger."winnerId")`.as('nameless'))
      .executeTakeFirstOrThrow(),
  ]);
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
