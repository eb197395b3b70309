import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { FactList } from '@/components/ui/fact-list';
import { NoticeLink } from '@/components/ui/notice/notice-link';
import { TypeTag } from '@/components/ui/notice/tags';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import type { Plan } from '@/lib/contract/plans';
import { formatWan } from '@/lib/domain/money';

export function PlanPanel({ plan }: { plan: Plan }): ReactNode {
  const t = useTranslations();
  const { kind, stage, owner, region, amount, sector, productLines, tenders } = plan;
  const inferred =
    sector &&
    t('plans.inferred', { needs: t(`plans.sectors.${sector}.needs`), sector: t(`plans.sectors.${sector}.name`) });
  return (
    <Panel id="plan" title={t(`plans.${kind}.title`)}>
      <FactList
        lines={[
          { label: t('plans.stage'), value: t(`plans.stages.${stage}`) },
          { label: t('plans.investment'), value: amount !== null && t('forecasts.wan', { amount: formatWan(amount) }) },
          { label: t('plans.owner'), value: owner && <CompanyLink name={owner} region={region} /> },
          { label: t('plans.statedNeeds'), value: productLines.join(t('plans.comma')), wide: true },
          { label: t('plans.needs'), value: inferred, wide: true },
          { label: t('plans.tenders'), value: tenders.length === 0 && t('plans.noTenders'), wide: true },
        ]}
      />
      {tenders.length > 0 && (
        <Box sx={{ mt: 1.5 }}>
          <SmallTable
            label={t('plans.tenders')}
            rows={tenders}
            columns={[
              {
                key: 'title',
                header: t('plans.tenders'),
                card: 'title',
                cell: ({ id, title }) => <NoticeLink id={id}>{title}</NoticeLink>,
              },
              {
                key: 'type',
                header: t('notice.fields.type'),
                card: 'bare',
                cell: ({ type }) => type && <TypeTag type={type} />,
              },
              { key: 'day', header: t('outlook.day'), align: 'right', card: 'bare', cell: ({ day }) => day },
            ]}
          />
        </Box>
      )}
    </Panel>
  );
}
