import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import { Tag } from '@/components/ui/tag';
import { cooperationAddress, TIE_TONES } from '@/components/ui/ties';
import type { OperatorTie } from '@/lib/contract/graph';
import { figureColumns } from '../columns';
import type { Subject } from './subject';

export function OperatorTable({ t, company, filter, ties }: Subject & { ties: OperatorTie[] }): ReactNode {
  const label = t('cooperation.operators');
  const addressOf = ({ operatorId, kind }: OperatorTie): string =>
    cooperationAddress({ companyId: company.id, operatorId, kind }, filter);
  const kindOf = ({ kind }: OperatorTie): ReactNode => (
    <Tag tone={TIE_TONES[kind]}>{t(`ties.withOperator.${kind}`)}</Tag>
  );
  return (
    <Panel title={label}>
      {ties.length === 0 ? (
        <Box sx={{ color: 'text.secondary' }}>{t('cooperation.noOperators')}</Box>
      ) : (
        <SmallTable
          label={label}
          rows={ties}
          columns={[
            { key: 'operator', header: t('companies.operator'), card: 'title', cell: (tie) => tie.operatorName },
            { key: 'kind', header: t('ties.kind'), card: 'bare', cell: kindOf },
            ...figureColumns(t, addressOf),
          ]}
        />
      )}
    </Panel>
  );
}
