import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import type { Pursuit } from '@/lib/contract/pursuits';
import { decisionIn, NEXT_STAGES, REASONS, takesReason } from '@/lib/domain/pursuits';
import type { Rights } from './rights';
import { inWan } from '@/lib/domain/money';

interface MoveFormProps {
  pursuit: Pursuit;
  rights: Rights;
  inDialog?: boolean;
}

export function MoveForm({
  pursuit: { id, version, stage, title, price },
  rights,
  inDialog,
}: MoveFormProps): ReactNode {
  const t = useTranslations('pursuits');
  const steps = NEXT_STAGES[stage].map((next) => ({ next, asks: !rights.approve && decisionIn(stage, next) }));
  const reasoned = NEXT_STAGES[stage].find(takesReason);
  const stageField: FieldSpec = {
    name: 'stage',
    kind: 'radio',
    label: t('fields.stage'),
    required: true,
    options: steps.map(({ next, asks }) => ({ value: next, label: t(asks ? `move.ask.${asks}` : `stages.${next}`) })),
    hint: steps.some(({ asks }) => asks) && t('move.hint'),
  };
  const reasonField: FieldSpec = {
    name: 'reason',
    kind: 'select',
    label: t(reasoned === 'lost' ? 'move.reason.lost' : 'move.reason.noBid'),
    options: [{ value: '', label: t('choose') }, ...REASONS.map((value) => ({ value, label: t(`reasons.${value}`) }))],
  };
  const priceField: FieldSpec = { name: 'price', kind: 'number', label: t('fields.priceInWan'), value: inWan(price) };
  return (
    <Form
      key={stage}
      route="POST /workbenches/pursuit/move"
      values={{ id, version }}
      fields={[
        stageField,
        ...(NEXT_STAGES[stage].includes('watching') ? [] : [priceField]),
        ...(reasoned ? [reasonField] : []),
        { name: 'note', kind: 'textarea', rows: 2, label: t('fields.note') },
      ]}
      dialog={inDialog ? { opener: t('move.opener'), title: t('move.title'), text: title } : undefined}
      button={inDialog ? { size: 'small' } : undefined}
      submit={t('move.submit')}
      done={t('move.done')}
    />
  );
}
