import type { Dimension, LedgerFilter } from '@/lib/contract/ledger-query';
import type { Condition, LotQuery } from '@/lib/contract/statistics';
import { namesOf, type Namer } from './names';

const NAMED_BY = {
  buyerId: 'buyer',
  winnerId: 'winner',
  agencyId: 'agency',
  operatorId: 'operator',
  place: 'county',
  year: 'year',
  month: 'month',
  monthOfYear: 'monthOfYear',
} as const satisfies Partial<Record<keyof LedgerFilter, Dimension>>;

/** In words, the parts of a filter that come from a link and have no field on the list's page. */
export async function conditionsOf(namer: Namer, filter: LotQuery): Promise<Condition[]> {
  const { t } = namer;
  const conditions: Condition[] = [];
  for (const name of Object.keys(NAMED_BY) as (keyof typeof NAMED_BY)[]) {
    const values = [filter[name] ?? []].flat().map(String);
    if (values.length === 0) continue;
    const nameOf = await namesOf(namer, NAMED_BY[name], values);
    for (const value of values) {
      conditions.push({ name, value, label: t(`statistics.conditions.${name}`, { name: nameOf(value) }) });
    }
  }
  const { brand } = filter;
  if (brand) conditions.push({ name: 'brand', value: brand, label: t('statistics.conditions.brand', { name: brand }) });
  if (filter.withoutMall) conditions.push({ name: 'withoutMall', value: 'true', label: t('market.withoutMall') });
  for (const name of ['fromAmount', 'belowAmount'] as const) {
    const value = filter[name]?.toString();
    if (value) conditions.push({ name, value, label: t(`statistics.conditions.${name}`, { name: value }) });
  }
  for (const by of filter.lacks ?? []) {
    const label =
      by === 'operator' || by === 'productLine'
        ? t(`statistics.none.${by}`)
        : t('statistics.conditions.lacks', { name: t(`statistics.dimensions.${by}`) });
    conditions.push({ name: 'lacks', value: by, label });
  }
  return conditions;
}
