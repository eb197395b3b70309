import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Chart } from '@/components/ui/chart/chart';
import { Panel } from '@/components/ui/panel';
import type { Output } from '@/lib/contract';
import { shareFound } from './checks';

export function CheckSummary({ check }: { check: Output<'GET /collect/checks/{id}'> }): ReactNode {
  const t = useTranslations('coverage.check');
  const unit = useTranslations('sources')('unit');
  const outcomes = (['found', 'missing'] as const).map((key) => ({ label: t(key), values: [check[key]] }));
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(min(100%, 300px), 1fr))', gap: 2 }}>
      <Panel title={`${t('share')} ${shareFound(check) ?? '—'}`}>
        <Chart kind="donut" label={t('share')} unit={unit} series={[t('rows')]} points={outcomes} />
      </Panel>
      {(['bySite', 'byProvince'] as const).map(
        (key) =>
          check[key].length > 0 && (
            <Panel key={key} title={t(key)}>
              <Chart
                kind="ranking"
                label={t(key)}
                unit={unit}
                series={[t('missing')]}
                points={check[key].map(({ name, count }) => ({ label: name, values: [count] }))}
              />
            </Panel>
          ),
      )}
    </Box>
  );
}
