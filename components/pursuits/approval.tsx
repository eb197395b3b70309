import Box from '@mui/material/Box';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import type { PursuitDetail } from '@/lib/contract/pursuits';
import type { Rights } from './rights';
import { ourPrice } from './price';

export function Approval({ pursuit, rights }: { pursuit: PursuitDetail; rights: Rights }): ReactNode {
  const t = useTranslations('pursuits');
  const all = useTranslations();
  const format = useFormatter();
  const { id, version, proposal, approvers, inScope } = pursuit;
  if (!proposal) return null;
  const price = proposal === 'bid' && ourPrice(all, pursuit);
  const request = [
    price && t('price.asked', { price }),
    pursuit.reason && t(`reasons.${pursuit.reason}`),
    pursuit.grounds,
  ]
    .filter(Boolean)
    .join('\n');
  const values = { id, version };
  return (
    <Panel title={t(`proposals.${proposal}`)}>
      {request && <Box sx={{ mb: 1, whiteSpace: 'pre-wrap' }}>{request}</Box>}
      <Box sx={{ mb: 1.5, color: 'text.secondary' }}>
        {t('approval.waiting', { names: format.list(approvers, { type: 'disjunction' }) })}
      </Box>
      {inScope && rights.approve && (
        <Row>
          <Form
            route="POST /workbenches/pursuit/approve"
            values={values}
            submit={t('approval.approve')}
            done={t('approval.approved')}
          />
          <Form
            route="POST /workbenches/pursuit/refuse"
            values={values}
            fields={[{ name: 'note', kind: 'textarea', label: t('approval.why'), required: true }]}
            dialog={{ opener: t('approval.refuse'), title: t('approval.refuse') }}
            button={{ variant: 'outlined' }}
            submit={t('approval.confirm')}
            done={t('approval.refused')}
          />
        </Row>
      )}
      {inScope && rights.edit && !rights.approve && (
        <Form
          route="POST /workbenches/pursuit/withdraw"
          values={values}
          button={{ variant: 'outlined' }}
          submit={t('approval.withdraw')}
          done={t('approval.withdrawn')}
        />
      )}
    </Panel>
  );
}
