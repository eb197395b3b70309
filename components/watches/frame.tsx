import type { ComponentProps } from 'react';
import { watchFields } from '@/components/ui/company/watch-fields';
import { choiceFilter } from '@/components/ui/form/common-fields';
import { EditDialog } from '@/components/ui/form/edit-dialog';
import type { FieldSpec } from '@/components/ui/form/types';
import type { Translate } from '@/components/ui/page/define-page';
import type { Page } from '@/components/ui/page/page';
import { PageTabs } from '@/components/ui/page/page-tabs';
import { WATCH_KINDS } from '@/lib/domain/customers';

export function monitoringHeader(
  t: Translate,
  path: string,
  { groups, total }: { groups: string[]; total: number },
): Omit<ComponentProps<typeof Page>, 'children'> {
  const tabs = [
    { href: '/addWatchedCompany', label: t('watches.feed') },
    { href: '/addWatchedCompany/list', label: t('watches.listCount', { count: total }) },
  ];
  const name: FieldSpec = { name: 'companyName', label: t('watches.name'), required: true, suggest: 'company' };
  return {
    title: t('watches.title'),
    description: t('watches.description'),
    actions: (
      <EditDialog
        route="POST /workbenches/company/monitor/save"
        title={t('watches.add')}
        adds
        fields={[name, ...watchFields(t, groups)]}
      />
    ),
    extra: <PageTabs label={t('watches.title')} tabs={tabs} current={path} />,
  };
}

/** The feed and the list call these two filters by different names. */
export function watchFilters(t: Translate, groups: string[], [kind, group]: [string, string]): FieldSpec[] {
  const kinds = WATCH_KINDS.map((value) => ({ value, label: t(`watches.kinds.${value}`) }));
  const named = groups.map((value) => ({ value, label: value }));
  return [
    { ...choiceFilter(kind, t('watches.kind'), t('watches.anyKind'), kinds), width: 136 },
    ...(named.length > 0 ? [choiceFilter(group, t('watches.group'), t('watches.anyGroup'), named)] : []),
  ];
}
