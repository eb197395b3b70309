import type { Query } from '@/lib/web/addresses';
import type { Translate } from '../page/define-page';
import { linesField } from './lines-field';
import { regionOptions } from './region-options';
import type { FieldSpec } from './types';

/** The fields that the lists of forecasts and of planned works share. */
export async function leadFields(
  t: Translate,
  query: Query,
): Promise<Record<'keyword' | 'keyCodes' | 'region' | 'minAmount', FieldSpec>> {
  const [keyCodes, regions] = await Promise.all([linesField(t), regionOptions([query.region ?? []].flat())]);
  return {
    keyword: { name: 'keyword', label: t('search.keyword'), kind: 'search', placeholder: t('forecasts.keywordHint') },
    keyCodes,
    region: { name: 'region', label: t('search.region'), kind: 'multi', options: regions, width: 140 },
    minAmount: { name: 'minAmount', label: t('search.minAmount'), kind: 'number', width: 124 },
  };
}
