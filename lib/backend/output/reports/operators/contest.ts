import { sql, type SqlBool } from 'kysely';
import type { Actor } from '@/lib/backend/access/actor';
import { inScope } from '@/lib/backend/access/scope';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import { selectLedger } from '@/lib/backend/analysis/statistics/filter';
import { namesOf } from '@/lib/backend/analysis/statistics/names';
import { byOperator, lotFinder } from '@/lib/backend/analysis/statistics/held/lots';
import { greatestRiseFirst, risesOf } from '@/lib/backend/analysis/statistics/rises';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { Block } from '@/lib/contract/report-document';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { periodBefore, type Days } from '@/lib/domain/report-periods';
import { aside, figureText, paragraph, table } from '../blocks/figures';
import { companyWords, largestLots, TOP } from '../blocks/rankings';
import type { OperatorScope } from './shares';

export async function winBlocks(scope: OperatorScope, ours: string[]): Promise<Block[]> {
  const { t } = scope;
  if (ours.length === 0) return [paragraph({ text: t('reports.operators.noUs') })];
  const lots = { ...scope.filter, winnerId: ours };
  const wins = await largestLots(scope, t('reports.operators.wins'), lots);
  if (wins.length === 0) return [paragraph({ text: t('reports.operators.noWins') })];
  const { lots: count } = await totalsOf(scope, lots);
  return [...wins, aside(t('reports.operators.winsHint', { count }))];
}

/** We lost where a notice names us among the lot's bidders, or staff marked the project as lost. */
export async function lossBlocks(scope: OperatorScope, ours: string[], actor: Actor): Promise<Block[]> {
  const { t } = scope;
  if (ours.length === 0) return [];
  const us = idsOfCompanies(ours);
  const outbid = sql`(ledger."projectId", ledger."winnerId") in (
    select notices."projectId", other."companyId" from bids as own
    join bids as other on other."noticeId" = own."noticeId" and other.contest = own.contest and other.team <> own.team
    join notices on notices.id = own."noticeId" where own."companyId" in ${us})`;
  const markedLost = sql`ledger."projectId" in (select notices."projectId" from pursuits
    join notices on notices.id = pursuits."noticeId" where stage = 'lost' and ${inScope(actor, 'pursuits.ownerId')})`;
  const lots = selectLedger(scope, scope.filter)
    .where('ledger.winnerId', 'not in', us)
    .where(sql<SqlBool>`(${outbid} or ${markedLost})`);
  const losses = await largestLots(scope, t('reports.operators.losses'), lots);
  return [...losses, aside(t(losses.length > 0 ? 'reports.operators.lossesHint' : 'reports.operators.noLosses'))];
}

/** The buyers at which another operator won more than in the period before. */
export async function gainBlocks(scope: OperatorScope): Promise<Block[]> {
  const { t, market, days, measure, operators } = scope;
  const rivals = operators.filter(({ isOurs }) => !isOurs);
  if (rivals.length === 0) return [];
  const earlier = periodBefore(days);
  const lotsIn = await lotFinder(scope);
  const known = lotsIn({ ...market, ...earlier });
  // With nothing stored for that period, every win would pass for growth.
  if (known.rows.length === 0) return [paragraph({ text: t('reports.operators.noEarlier', { ...earlier }) })];
  const [wonLater, wonEarlier] = [byOperator(lotsIn({ ...market, ...days })), byOperator(known)];
  const gains = rivals
    .flatMap(({ id: operatorId }) => {
      const [later, before] = [wonLater.get(operatorId), wonEarlier.get(operatorId)];
      return later && before ? risesOf(later, before, 'buyer', measure).map((rise) => ({ operatorId, ...rise })) : [];
    })
    .sort(greatestRiseFirst)
    .slice(0, TOP);
  if (gains.length === 0) return [paragraph({ text: t('reports.operators.noGains') })];
  const nameOf = await namesOf(
    scope,
    'buyer',
    gains.map(({ id }) => id),
  );
  const text = (value: number): string => figureText({ lots: value, amount: value }, measure);
  const rows = gains.map(({ id: buyerId, operatorId, later, earlier: before }) => {
    const list = (period: Days): string => tenderDetailAddress(market, period, { buyerId, operatorId });
    return [
      companyWords({ id: buyerId, name: nameOf(buyerId) }),
      { text: rivals.find(({ id }) => id === operatorId)?.name ?? '' },
      { text: text(later), href: list(days) },
      { text: text(before), href: before > 0 ? list(earlier) : undefined },
      { text: `+${text(later - before)}` },
    ];
  });
  const unit = t(`statistics.units.${measure}`);
  return [
    ...table(
      t('reports.operators.gains'),
      [
        [t('statistics.dimensions.buyer'), 'name'],
        [t('statistics.dimensions.operator'), 'short'],
        [t('reports.columns.current', { unit }), 'figure'],
        [t('reports.columns.before', { unit }), 'figure'],
        [t('reports.columns.rise', { unit }), 'figure'],
      ],
      rows,
    ),
    aside(t('reports.operators.gainsHint', { ...earlier })),
  ];
}
