import { operatorField } from '@/components/ui/company/operator-field';
import type { FiltersProps } from '@/components/ui/form/filters';
import { narrowestRegions } from '@/components/ui/form/region-options';
import { ledgerFields } from '@/components/ui/ledger/filters';
import type { Translate } from '@/components/ui/page/define-page';
import { LOOK_BACK_YEARS } from '@/lib/domain/ecosystem';
import type { Query } from '@/lib/web/addresses';

/** The part of a query that says what is asked, without the paging. */
export function questionIn({
  keyword,
  scope,
  keyCodes,
  region,
  localOnly,
  customerId,
  operatorId,
  years,
}: Query): Query {
  return { keyword, scope, keyCodes, region: narrowestRegions(region), localOnly, customerId, operatorId, years };
}

export async function questionFields(t: Translate, query: Query): Promise<Pick<FiltersProps, 'fields' | 'more'>> {
  const [{ keyCodes, region }, operator] = await Promise.all([
    ledgerFields(t, query),
    operatorField(t, t('ecosystem.operator')),
  ]);
  const years = LOOK_BACK_YEARS.map((value) => ({ value, label: t('ecosystem.lastYears', { years: value }) }));
  const scopes = (['title', 'all'] as const).map((value) => ({ value, label: t(`search.scopes.${value}`) }));
  return {
    fields: [
      {
        name: 'keyword',
        kind: 'search',
        label: t('ecosystem.product'),
        placeholder: t('ecosystem.productHint'),
        suggest: 'keyword',
      },
    ],
    more: [
      keyCodes,
      { ...region, label: t('ecosystem.region') },
      {
        name: 'customer',
        label: t('ecosystem.customer'),
        placeholder: t('ecosystem.customerHint'),
        suggest: 'company',
        width: 220,
      },
      operator,
      { name: 'years', kind: 'select', label: t('statistics.period'), options: years, width: 104 },
      { name: 'scope', kind: 'select', label: t('search.scope'), options: scopes, width: 92 },
      { name: 'localOnly', kind: 'checkbox', label: t('ecosystem.localOnly') },
    ],
  };
}
