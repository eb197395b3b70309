import type { Translate } from '@/components/ui/page/define-page';
import type { FactValue } from '@/lib/contract/corrections';
import type { FactName } from '@/lib/contract/facts';
import { meaningOf, type Slot } from '@/lib/domain/corrections';
import { type EvaluationMethod, FACTS } from '@/lib/domain/facts';
import type { Industry } from '@/lib/domain/industries';
import { formatYuan } from '@/lib/domain/money';
import type { NoticeType } from '@/lib/domain/notice-types';
import { regionPath } from '@/lib/domain/regions';

/** A fact's value in words, with sums to the fen. It is '' for no value. */
export function factText(t: Translate, fact: FactName, value: FactValue): string {
  if (value === null) return '';
  if (Array.isArray(value)) return value.join('、');
  if (typeof value === 'boolean') return t(value ? 'notice.yes' : 'notice.no');
  switch (FACTS[fact].kind) {
    case 'money':
      return t('notice.yuan', { sum: formatYuan(Number(value)) });
    case 'type':
      return t(`noticeTypes.${value as NoticeType}`);
    case 'method':
      return t(`notice.methods.${value as EvaluationMethod}`);
    case 'industry':
      return t(`industries.${value as Industry}`);
    case 'region':
      return regionPath(String(value))
        .map(({ name }) => name)
        .join(' ');
    default:
      return String(value);
  }
}

/** 中标金额, or for a row of a table, 第2包的中标金额. */
export function slotText(t: Translate, slot: Slot): string {
  const fact = t(`notice.fields.${meaningOf(slot)}`);
  if (!slot.cell) return fact;
  return t('corrections.ofRow', { fact, row: slot.cell.name ?? t('corrections.row', { row: slot.cell.row + 1 }) });
}
