import { riserColumns } from '@/components/reports/activity/company-columns';
import { ActivityTabs } from '@/components/reports/activity/tabs';
import { withSpan } from '@/components/reports/kinds';
import { SpanChips } from '@/components/reports/span-chips';
import { Empty } from '@/components/ui/empty';
import { ledgerFields } from '@/components/ui/ledger/filters';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';
import { marketIn } from '@/lib/domain/market';

const path = '/activityStatistics';

export default definePage(path, async ({ query: given, user, title, t }) => {
  const query = withSpan(inMarket(given), 'days90');
  const side = query.side === 'winner' ? 'winner' : 'buyer';
  const [reply, { region, industry, keyCodes, startDate, endDate }] = await Promise.all([
    send('GET /workbenches/statistic/activity/companies', query),
    ledgerFields(t, query),
  ]);
  const { current, before } = reply.data ?? {};
  const market = { region: query.region, industry: query.industry, ...marketIn(query) };
  return listPage({
    ...{ path, query, reply },
    name: 'risers',
    label: t(`activity.rising.${side}`),
    header: {
      title,
      description:
        current &&
        before &&
        t('activity.compared', { current: t('reports.days', current), before: t('reports.days', before) }),
      extra: <ActivityTabs {...{ query, user, t }} current={side} />,
    },
    filters: {
      fields: [],
      more: [region, industry, keyCodes, startDate, endDate],
      children: <MarketChips {...{ path, query }} />,
      lead: <SpanChips {...{ path, query }} />,
    },
    columns: riserColumns(t, side, { current: { ...market, ...current }, before: { ...market, ...before } }),
    sortedBy: 'lots',
    empty: <Empty title={t('activity.noneRising')} hint={t('activity.noneRisingHint')} />,
  });
});
