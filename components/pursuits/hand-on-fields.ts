import type { FieldSpec } from '@/components/ui/form/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { Colleague } from '@/lib/contract/pursuits';

const MOST_IN_SIGHT = 60;

export function handOnFields(t: Translate, colleagues: Colleague[], exceptId: string): FieldSpec[] {
  const others = colleagues.filter(({ id }) => id !== exceptId);
  const isShort = others.length <= MOST_IN_SIGHT;
  return [
    {
      name: 'toId',
      // In sight, a colleague takes one click.
      kind: isShort ? 'radio' : 'select',
      label: t('pursuits.hand.to'),
      required: true,
      hint: t(others.length > 0 ? 'pursuits.hand.hint' : 'pursuits.hand.nobody'),
      options: [
        ...(isShort ? [] : [{ value: '', label: t('pursuits.choose') }]),
        ...others.map(({ id, name, organisation }) => ({ value: id, label: `${name} · ${organisation}` })),
      ],
    },
    { name: 'dueOn', kind: 'date', label: t('pursuits.hand.dueOn'), hint: t('pursuits.hand.dueOnHint') },
    { name: 'note', kind: 'textarea', rows: 3, label: t('pursuits.hand.note') },
  ];
}
