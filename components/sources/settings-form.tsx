import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import { Panel } from '@/components/ui/panel';
import type { SourceDetail } from '@/lib/contract/sources';

/** One form for every portal: a field shows only where the portal can act on it. */
export function SettingsForm({ source }: { source: SourceDetail }): ReactNode {
  const t = useTranslations('sources.settings');
  const { abilities, offeredCategories, categories, usualBaseUrl } = source;
  const others = categories.filter((code) => !offeredCategories.some((offered) => offered.code === code));
  const fields: (FieldSpec | false)[] = [
    !source.builtIn && { name: 'name', label: t('name'), value: source.name, required: true },
    {
      ...{ name: 'intervalMinutes', label: t('interval'), hint: t('intervalHint') },
      ...{ kind: 'number', value: source.intervalMinutes, required: true, width: 'half' },
    } as const,
    source.portal !== 'custom' && {
      name: 'baseUrl',
      label: t('baseUrl'),
      value: source.baseUrl,
      hint: usualBaseUrl && t('baseUrlHint', { usual: usualBaseUrl }),
      width: 'half',
    },
    offeredCategories.length > 0 && {
      name: 'categories',
      label: t('categories'),
      kind: 'checkboxes',
      value: categories,
      options: offeredCategories.map(({ code, label }) => ({ value: code, label })),
    },
    abilities.openCategories && {
      name: 'otherCategories',
      label: t(offeredCategories.length > 0 ? 'otherCategories' : 'categoryCodes'),
      value: others.join(' '),
      hint: t('categoryCodesHint'),
    },
    abilities.byKeyword && {
      name: 'keywords',
      label: t('keywords'),
      value: source.keywords.join(' '),
      hint: t('keywordsHint'),
    },
    abilities.byRegion && {
      name: 'ourRegionsOnly',
      label: t('ourRegionsOnly'),
      kind: 'checkbox',
      value: source.ourRegionsOnly,
    },
    { name: 'withAttachments', label: t('withAttachments'), kind: 'checkbox', value: source.withAttachments },
    source.repaired && { name: 'builtInRules', label: t('builtInRules'), kind: 'checkbox', value: false },
  ];
  return (
    <Panel title={t('title')}>
      <Form
        route="POST /collect/sources/{id}/settings"
        values={{ id: source.id }}
        fields={fields.filter((field) => field !== false)}
        submit={t('save')}
        done={t('saved')}
      />
    </Panel>
  );
}
