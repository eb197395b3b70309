import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { FactList } from '@/components/ui/fact-list';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import type { PursuitDetail } from '@/lib/contract/pursuits';
import { formatWan } from '@/lib/domain/money';
import { nextStepOf } from './standing';
import { ourPrice, WinningPrice } from './price';

export function Overview({ pursuit, mayPlan }: { pursuit: PursuitDetail; mayPlan: boolean }): ReactNode {
  const t = useTranslations('pursuits');
  const all = useTranslations();
  const { id, version, buyer, region, budget, award, reason, nextStep, nextStepOn } = pursuit;
  const plan = (
    <Form
      route="POST /workbenches/pursuit/plan"
      values={{ id, version }}
      fields={[
        { name: 'nextStep', label: t('fields.nextStep'), value: nextStep, placeholder: t('plan.example') },
        { name: 'nextStepOn', kind: 'date', label: t('fields.nextStepOn'), value: nextStepOn, hint: t('plan.hint') },
      ]}
      dialog={{ opener: t('plan.opener'), title: t('plan.opener') }}
      button={{ size: 'small' }}
      submit={t('plan.save')}
      done={t('plan.saved')}
    />
  );
  return (
    <Panel title={t('overview')} actions={mayPlan && plan}>
      <FactList
        lines={[
          { label: all('notice.fields.buyer'), value: buyer && <CompanyLink name={buyer} region={region} /> },
          { label: t('fields.budget'), value: budget !== null && t('wan', { sum: formatWan(budget) }) },
          { label: t('fields.price'), value: ourPrice(all, pursuit) },
          {
            label: t('fields.winningPrice'),
            value: award && <WinningPrice award={award} price={pursuit.price} />,
            wide: true,
          },
          { label: t('fields.documentDeadline'), value: pursuit.documentDeadline },
          { label: t('fields.bidDeadline'), value: pursuit.bidDeadline },
          { label: t('fields.owner'), value: pursuit.owner },
          { label: t('fields.handedBy'), value: pursuit.handedBy },
          { label: t('fields.answerBy'), value: pursuit.answerBy },
          { label: t('fields.reason'), value: reason && t(`reasons.${reason}`) },
          { label: t('fields.nextStep'), value: nextStepOf(pursuit), wide: true },
        ]}
      />
    </Panel>
  );
}
