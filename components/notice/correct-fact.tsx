import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec, Option } from '@/components/ui/form/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { FactValue } from '@/lib/contract/corrections';
import { kindOf, meaningOf, type Slot } from '@/lib/domain/corrections';
import { descriptorOf, EVALUATION_METHODS } from '@/lib/domain/facts';
import { INDUSTRIES } from '@/lib/domain/industries';
import { NOTICE_TYPES } from '@/lib/domain/notice-types';
import { factText, slotText } from './fact-text';

const CHOICES = { type: NOTICE_TYPES, industry: INDUSTRIES, method: EVALUATION_METHODS, yesNo: [true, false] } as const;

interface CorrectFactProps {
  noticeId: string;
  slot: Slot;
  value: FactValue;
}

export function CorrectFact({ noticeId, slot, value }: CorrectFactProps): ReactNode {
  const t = useTranslations();
  const label = slotText(t, slot);
  const title = t('corrections.titleOf', { fact: label });
  return (
    <Form
      route="POST /workbenches/correction/add"
      values={addressOf(noticeId, slot)}
      dialog={{ opener: t('corrections.change'), title }}
      button={{ size: 'small', 'aria-label': title }}
      fields={[
        { name: 'value', label, ...controlFor(t, slot, value) },
        { name: 'note', label: t('corrections.note'), placeholder: t('corrections.noteHint') },
      ]}
      submit={t('corrections.save')}
      done={t('corrections.saved')}
    />
  );
}

/** A slot, as a correction's input names it. */
export function addressOf(noticeId: string, { fact, cell }: Slot): Record<string, string | number> {
  return { noticeId, fact, ...(cell && { row: cell.row, field: cell.field }) };
}

function controlFor(t: Translate, slot: Slot, value: FactValue): Partial<FieldSpec> {
  const [fact, kind] = [meaningOf(slot), kindOf(slot)];
  if (kind === 'type' || kind === 'industry' || kind === 'method' || kind === 'yesNo') {
    const options = CHOICES[kind].map((each): Option => ({ value: String(each), label: factText(t, fact, each) }));
    return { kind: 'select', value, options: [{ value: '', label: t('notice.unstated') }, ...options] };
  }
  const hint = t(`corrections.hints.${slot.cell && kind === 'names' ? 'text' : kind}`);
  if (Array.isArray(value) && !slot.cell) return { kind: 'textarea', value: value.join('\n'), hint };
  return { ...(descriptorOf(fact).long && { kind: 'textarea' }), value: factText(t, fact, value), hint };
}
