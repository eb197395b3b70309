import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { Option } from '@/components/ui/form/types';
import { lotColumns } from '@/components/ui/ledger/lot-columns';
import { actionsColumn } from '@/components/ui/list/common-columns';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Tag, type Tone } from '@/components/ui/tag';
import type { Award } from '@/lib/contract/customer-awards';
import { OUTCOMES, type Outcome } from '@/lib/domain/customers';
import { REASONS } from '@/lib/domain/pursuits';

const TONES: Record<Outcome, Tone> = { won: 'green', lost: 'red', noBid: 'orange', unknown: 'grey' };

export function reasonOptions(t: Translate): Option[] {
  return REASONS.map((value) => ({ value, label: t(`pursuits.reasons.${value}`) }));
}

function outcomeOf(t: Translate, { outcome, ground, reason, note, answeredBy }: Award): ReactNode {
  const grounds = [
    reason && t(`pursuits.reasons.${reason}`),
    note,
    ground && t(`awards.grounds.${ground}`, { name: answeredBy ?? '' }),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <div className="two-lines" title={grounds}>
      <Tag tone={TONES[outcome]}>{t(`awards.outcomes.${outcome}`)}</Tag>{' '}
      <Box component="span" sx={{ fontSize: 12, color: 'text.secondary' }}>
        {grounds}
      </Box>
    </div>
  );
}

function answerForm(t: Translate, { id, title, outcome, ground, reason, note }: Award): ReactNode {
  const isRecorded = ground === 'answer';
  const outcomes = OUTCOMES.map((value) =>
    value === 'unknown' ? { value: '', label: t('awards.noAnswer') } : { value, label: t(`awards.outcomes.${value}`) },
  );
  return (
    <Form
      route="POST /workbenches/customer/answerAward"
      values={{ id }}
      dialog={{ opener: t('awards.record'), title: t('awards.recordTitle'), text: title }}
      button={{ size: 'small' }}
      fields={[
        {
          name: 'outcome',
          label: t('awards.outcome'),
          kind: 'radio',
          options: outcomes.filter(({ value }) => value || isRecorded),
          value: outcome,
          required: !isRecorded,
        },
        {
          name: 'reason',
          label: t('awards.reason'),
          kind: 'select',
          value: reason,
          hint: t('awards.reasonHint'),
          options: [{ value: '', label: t('awards.noReason') }, ...reasonOptions(t)],
        },
        { name: 'note', label: t('awards.note'), kind: 'textarea', rows: 2, value: note },
      ]}
      submit={t('people.save')}
      done={t('people.saved')}
    />
  );
}

export function awardColumns(t: Translate, mayEdit: boolean): Column<Award>[] {
  const lots = lotColumns(t).map((column) => ({
    ...column,
    ...(['buyer', 'winner'].includes(column.key) && { width: 156 }),
    hidden: column.hidden === true || column.key === 'region',
  }));
  const own: Column<Award>[] = [
    { key: 'outcome', header: t('awards.outcome'), width: 176, card: 'wide', cell: (award) => outcomeOf(t, award) },
    {
      key: 'manager',
      header: t('customers.fields.manager'),
      width: 96,
      hidden: true,
      cell: ({ customers }) => [...new Set(customers.map(({ manager }) => manager))].join('、'),
    },
  ];
  return [...lots, ...own, ...(mayEdit ? [actionsColumn<Award>(t, 84, (award) => answerForm(t, award))] : [])];
}
