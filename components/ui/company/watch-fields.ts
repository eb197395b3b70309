import type { Watch } from '@/lib/contract/watches';
import { WATCH_KINDS } from '@/lib/domain/customers';
import { call } from '@/lib/web/api';
import type { FieldSpec } from '../form/types';
import type { Translate } from '../page/define-page';

export async function watchGroups(): Promise<{ groups: string[]; total: number }> {
  const rows = await call('GET /workbenches/company/monitor/groups');
  return {
    groups: rows.flatMap(({ group }) => group ?? []),
    total: rows.reduce((sum, { watches }) => sum + watches, 0),
  };
}

export function watchFields(t: Translate, groups: string[], watch: Partial<Watch> = {}): FieldSpec[] {
  const options = WATCH_KINDS.map((value) => ({ value, label: t(`watches.kindChoices.${value}`) }));
  const hint = groups.length > 0 ? t('watches.groupsHint', { groups: groups.join('、') }) : t('watches.groupHint');
  return [
    { name: 'kind', label: t('watches.kind'), kind: 'radio', options, value: watch.kind ?? 'customer' },
    { name: 'group', label: t('watches.group'), value: watch.group, hint },
    { name: 'subUnits', label: t('customers.fields.withSubUnits'), kind: 'checkbox', value: watch.subUnits ?? true },
    { name: 'alerts', label: t('watches.alerts'), kind: 'checkbox', value: watch.alerts ?? true },
  ];
}
