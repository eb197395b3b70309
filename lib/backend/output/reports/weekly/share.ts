import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { Totals } from '@/lib/contract/ledger-query';
import type { Block } from '@/lib/contract/report-document';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { daysUpTo, lengthOf, periodBefore, type Days } from '@/lib/domain/report-periods';
import { aside, DASH, paragraph, shareText, table, wanText } from '../blocks/figures';
import { addUp } from '../blocks/trend';
import type { Scope } from '../scope';

/** A week holds few awards, often none, so longer periods that end with it stand beside it. */
const LONGER = [90, 365];

interface Share {
  ours: Totals;
  whole: Totals;
  /** Those of us that won something. All of an operator's branches would not fit into a link. */
  winnerId: string[];
}

const partOf = ({ ours, whole }: Share): number | null => (whole.amount ? (ours.amount ?? 0) / whole.amount : null);

export async function shareBlocks(scope: Scope, us: string[]): Promise<Block[]> {
  const { t, market, days } = scope;
  if (us.length === 0) return [paragraph({ text: t('reports.operators.noUs') })];
  async function shareIn(period: Days): Promise<Share> {
    const filter = { ...market, ...period };
    const [winners, whole] = await Promise.all([
      groupsOf(scope, { ...filter, winnerId: us }, 'winner'),
      totalsOf(scope, filter),
    ]);
    return { ours: addUp(winners), whole, winnerId: winners.flatMap(({ key }) => key ?? []) };
  }
  const periods = [
    days,
    ...LONGER.filter((length) => length > lengthOf(days)).map((length) => daysUpTo(days.endDate, length)),
  ];
  const rows = periods.map(async (period, at) => {
    const [share, before] = await Promise.all([shareIn(period), shareIn(periodBefore(period))]);
    const [part, earlier] = [partOf(share), partOf(before)];
    const points = part === null || earlier === null ? null : 100 * (part - earlier);
    const change = points?.toLocaleString('en-US', { signDisplay: 'exceptZero', maximumFractionDigits: 1 });
    return [
      { text: at === 0 ? t('weekly.thisPeriod') : t('weekly.lastDays', { days: lengthOf(period) }) },
      {
        text: wanText(share.ours.amount),
        href: share.ours.lots ? tenderDetailAddress(market, period, { winnerId: share.winnerId }) : undefined,
      },
      { text: wanText(share.whole.amount), href: share.whole.lots ? tenderDetailAddress(market, period) : undefined },
      { text: shareText(share.ours.amount ?? 0, share.whole.amount) },
      { text: change ?? DASH },
    ];
  });
  const shown = table(
    t('weekly.share'),
    [
      [t('reports.columns.period'), 'short'],
      [t('weekly.ourAmount'), 'figure'],
      [t('weekly.marketAmount'), 'figure'],
      [t('weekly.share'), 'figure'],
      [t('weekly.change'), 'figure'],
    ],
    await Promise.all(rows),
  );
  return [...shown, aside(t('weekly.shareHint'))];
}
