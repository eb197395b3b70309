import { forecastColumns } from '@/components/forecasts/columns';
import { forecastFilters, KindTabs } from '@/components/forecasts/filters';
import { CompanyScope, HitRateNote } from '@/components/forecasts/notes';
import { Empty } from '@/components/ui/empty';
import { narrowestRegions } from '@/components/ui/form/region-options';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';

const path = '/bidsNotice';

export default definePage(path, async ({ query: given, title, t }) => {
  const query: typeof given = { ...inMarket(given), region: narrowestRegions(given.region) };
  const [reply, filters] = await Promise.all([
    send('POST /workbenches/forecast/intention/search', query),
    forecastFilters(t, query),
  ]);
  return listPage({
    ...{ path, query, reply },
    filters: { ...filters, children: <MarketChips {...{ path, query }} /> },
    name: 'forecasts',
    label: t('forecasts.list'),
    header: { title, description: t('forecasts.description'), extra: <KindTabs query={query} /> },
    notes: <CompanyScope query={query} />,
    after: (!query.kind || query.kind === 'recurring') && <HitRateNote />,
    columns: forecastColumns(t),
    exports: { kind: 'forecasts' },
    sortedBy: (query.state || 'open') === 'open' ? 'window' : undefined,
    empty: <Empty title={t('forecasts.none')} hint={t('forecasts.noneHint')} />,
  });
});
