import type { ReactNode } from 'react';
import { Chart } from '@/components/ui/chart/chart';
import { unitOf } from '@/components/ui/ledger/points';
import { Link } from '@/components/ui/link';
import { noticeColumns } from '@/components/ui/notice/columns';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import type { NoticePage } from '@/lib/contract/notices';
import type { AgainstBudget } from '@/lib/contract/portraits';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { daysOfMonth, monthsBefore } from '@/lib/domain/days';
import { inWan } from '@/lib/domain/money';
import { toQuery } from '@/lib/domain/route';
import { TYPE } from '@/lib/domain/notice-types';
import { PanelNote } from './group-panel';
import { percent } from './headline';
import type { Portrait } from './load';

const MONTHS_DRAWN = 24;

export function OpenTendersPanel({
  portrait: { t, naming },
  open,
}: {
  portrait: Portrait;
  open: NoticePage;
}): ReactNode {
  if (open.totalRows === 0) return null;
  const href = `/opportunityCheck${toQuery({ ...naming, open: true })}`;
  const columns = noticeColumns(t).filter(({ key }) => ['title', 'type', 'amount', 'bidDeadline'].includes(key));
  return (
    <Panel
      title={t('portraits.buyer.open')}
      actions={<Link href={href}>{t('portraits.seeAll', { count: open.totalRows })}</Link>}
    >
      <SmallTable label={t('portraits.buyer.open')} rows={open.rows} columns={columns} />
    </Panel>
  );
}

export function BudgetPanel({
  portrait: { t, filter },
  all,
  months,
}: { portrait: Portrait } & AgainstBudget): ReactNode {
  if (!all) return null;
  const budgeted = { ...filter, amounts: 'budgeted' };
  const points = months.slice(-12).map(({ month, lots, budget, amount }) => ({
    label: month,
    values: [inWan(amount), inWan(budget)],
    href: tenderDetailAddress(budgeted, { month }),
    note: t('portraits.buyer.ofBudget', { lots, share: percent(amount / budget) }),
  }));
  const series = [t('statistics.measures.amount'), t('portraits.buyer.budgetSeries')];
  return (
    <Panel title={t('portraits.buyer.budget')}>
      <PanelNote>
        <Link href={tenderDetailAddress(budgeted)}>
          {t('portraits.buyer.ofBudget', { lots: all.lots, share: percent(all.amount / all.budget) })}
        </Link>
      </PanelNote>
      <Chart kind="bar" label={t('portraits.buyer.budget')} points={points} {...unitOf(t, 'amount')} series={series} />
    </Panel>
  );
}

/** Many sources carry calls but no results, and for their buyers this is the only rhythm that there is to show. */
export function CallsPanel({
  portrait,
  calls,
}: {
  portrait: Portrait;
  calls: { month: string; notices: number }[];
}): ReactNode {
  const { t, naming } = portrait;
  const [first, last] = [calls[0], calls.at(-1)];
  if (!first || !last || calls.length < 3) return null;
  const points = Array.from({ length: MONTHS_DRAWN }, (_, back) => monthsBefore(`${last.month}-01`, back).slice(0, 7))
    .filter((month) => month >= first.month)
    .reverse()
    .map((month) => ({
      label: month,
      values: [calls.find((call) => call.month === month)?.notices ?? 0],
      href: `/opportunityCheck${toQuery({ ...naming, type: TYPE.tender, ...daysOfMonth(month) })}`,
    }));
  const title = t('portraits.buyer.calls');
  return (
    <Panel title={title}>
      <PanelNote>{t('portraits.buyer.callsNote')}</PanelNote>
      <Chart kind="bar" label={title} points={points} series={[title]} unit={t('portraits.noticesUnit')} />
    </Panel>
  );
}
