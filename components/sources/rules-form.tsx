import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import { Panel } from '@/components/ui/panel';
import type { SourceDraft } from '@/lib/contract/source-drafts';
import type { SourceRules } from '@/lib/contract/source-rules';
import { PROVINCES, regionChildren, regionName } from '@/lib/domain/regions';

export function RulesForm({ draft: { id, rules } }: { draft: SourceDraft }): ReactNode {
  const t = useTranslations('sources.rules');
  const field = (name: keyof SourceRules, more: Partial<FieldSpec> = {}): FieldSpec => ({
    ...{ name, label: t(`labels.${name}`), value: rules[name], width: 'half' as const },
    ...more,
  });
  const formats = (['html', 'json', 'feed'] as const).map((value) => ({ value, label: t(`formats.${value}`) }));
  const places = (['page', 'row', 'none'] as const).map((value) => ({ value, label: t(`places.${value}`) }));
  const areas = PROVINCES.flatMap((province) => [province, ...regionChildren(province.code)]).map(({ code }) => ({
    value: code,
    label: regionName(code),
  }));
  return (
    <Panel title={t('title')}>
      <Form
        route="POST /collect/drafts/{id}/rules"
        values={{ id }}
        fields={[
          field('area', {
            kind: 'select',
            options: [{ value: '', label: t('noArea') }, ...areas],
            hint: t('areaHint'),
          }),
          field('format', { kind: 'select', options: formats }),
          field('url', {
            required: true,
            hint: (rules.url + rules.postBody).includes('{category') && t('categoryHint'),
          }),
          field('pageUrl', { hint: t('pageUrlHint') }),
          field('postBody'),
          field('lastPage', { hint: t('lastPageHint') }),
          field('rows', { hint: t('rowsHint') }),
          field('title', { hint: t('pickHint') }),
          field('link'),
          field('date', { hint: t('dateHint') }),
          field('linkUrl', { hint: t('linkUrlHint') }),
          field('region'),
          field('buyer'),
          field('bodyFrom', { kind: 'select', options: places }),
          field('body', { hint: t('bodyHint') }),
          field('detailUrl', { hint: t('detailUrlHint') }),
          field('detailBody', { hint: t('detailBodyHint') }),
          field('success', { hint: t('successHint') }),
          field('total'),
          field('referer', { hint: t('refererHint') }),
        ]}
        submit={t('preview')}
        next="/sources/draft/{id}"
        button={{ variant: 'outlined' }}
      />
    </Panel>
  );
}
