import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Chart } from '@/components/ui/chart/chart';
import { Note } from '@/components/ui/note';
import { Panel } from '@/components/ui/panel';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { fromWan } from '@/lib/domain/money';
import { send } from '@/lib/web/api';
import type { Query } from '@/lib/web/addresses';

export async function Trend({ market }: { market: Query }): Promise<ReactNode> {
  const [t, { data }] = await Promise.all([getTranslations('home'), send('GET /analysis/month-bar', market)]);
  const title = t(market.ict ? 'trend.ictTitle' : 'trend.title');
  const points = data?.map(({ x: month, y, lots, unknown, absurd }) => ({
    label: month,
    tick: month.slice(2),
    values: [y === null ? null : y / fromWan(1)],
    href: lots > 0 ? tenderDetailAddress({ month, ...market }) : undefined,
    note: t('trend.note', { lots, unknown, absurd }),
  }));
  if (data?.every(({ y }) => !y)) return null;
  return (
    <Panel title={title}>
      {points ? (
        <Chart
          kind="bar"
          height={200}
          label={title}
          series={[t('trend.series')]}
          unit={t('trend.unit')}
          decimals={2}
          points={points}
        />
      ) : (
        <Note severity="warning">{t('notLoaded')}</Note>
      )}
    </Panel>
  );
}
