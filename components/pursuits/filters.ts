import type { FieldSpec } from '@/components/ui/form/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { Colleague } from '@/lib/contract/pursuits';
import { PURSUIT_STAGES, REASONS } from '@/lib/domain/pursuits';

const DAYS = [0, 3, 7];

export function pursuitFilters(
  t: Translate,
  owners: Colleague[],
  isBoard: boolean,
): Record<'fields' | 'more', FieldSpec[]> {
  const any = { value: '', label: t('pursuits.filters.any') };
  const stage: FieldSpec = {
    name: 'stage',
    kind: 'select',
    label: t('pursuits.fields.stage'),
    options: (['open', 'all', 'closed', 'entered', ...PURSUIT_STAGES] as const).map((value) => ({
      value,
      label: t(`pursuits.stages.${value}`),
    })),
  };
  const reason: FieldSpec = {
    name: 'reason',
    kind: 'select',
    label: t('pursuits.filters.reason'),
    options: [any, ...REASONS.map((value) => ({ value, label: t(`pursuits.reasons.${value}`) }))],
  };
  const owner: FieldSpec = {
    name: 'ownerId',
    kind: 'select',
    label: t('pursuits.fields.owner'),
    options: [any, ...owners.map(({ id, name }) => ({ value: id, label: name }))],
  };
  const due: FieldSpec = {
    name: 'closingInDays',
    kind: 'select',
    label: t('pursuits.fields.due'),
    options: [any, ...DAYS.map((days) => ({ value: days, label: t('pursuits.filters.within', { days }) }))],
  };
  const keyword = t('pursuits.filters.keyword');
  return {
    fields: [{ name: 'keyword', kind: 'search', label: keyword, placeholder: keyword }],
    more: [
      ...(isBoard ? [owner, due] : [stage, owner, due, reason]),
      { name: 'stalled', kind: 'checkbox', label: t('pursuits.filters.stalled') },
      { name: 'handedOn', kind: 'checkbox', label: t('pursuits.filters.handedOn') },
    ],
  };
}
