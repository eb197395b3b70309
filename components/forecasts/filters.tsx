import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { FiltersProps } from '@/components/ui/form/filters';
import { leadFields } from '@/components/ui/form/lead-filters';
import { Link } from '@/components/ui/link';
import type { Translate } from '@/components/ui/page/define-page';
import { TabStrip } from '@/components/ui/tab-strip';
import { FORECAST_KINDS, FORECAST_VIEWS } from '@/lib/domain/forecasts';
import { toQuery } from '@/lib/domain/route';
import type { Query } from '@/lib/web/addresses';

const HORIZONS = [30, 90, 180, 365];

export async function forecastFilters(t: Translate, query: Query): Promise<Omit<FiltersProps, 'path' | 'query'>> {
  const { keyword, keyCodes, region, minAmount } = await leadFields(t, query);
  const views = FORECAST_VIEWS.map((value) => ({ value, label: t(`forecasts.views.${value}`) }));
  const horizons = [
    { value: '', label: t('ui.any') },
    ...HORIZONS.map((days) => ({ value: days, label: t('forecasts.within', { days }) })),
  ];
  return {
    fields: [keyword],
    more: [
      keyCodes,
      region,
      { name: 'withinDays', label: t('forecasts.window'), kind: 'select', options: horizons, width: 124 },
      { name: 'state', label: t('forecasts.state'), kind: 'select', options: views, width: 160 },
      minAmount,
    ],
  };
}

export function KindTabs({ query }: { query: Query }): ReactNode {
  const t = useTranslations('forecasts');
  return (
    <TabStrip aria-label={t('kind')}>
      {[undefined, ...FORECAST_KINDS].map((kind) => (
        <Link
          key={kind ?? ''}
          href={`/bidsNotice${toQuery({ ...query, kind, pageNo: null })}`}
          aria-current={(query.kind || undefined) === kind ? 'page' : undefined}
        >
          {t(kind ? `kinds.${kind}` : 'views.all')}
        </Link>
      ))}
    </TabStrip>
  );
}
