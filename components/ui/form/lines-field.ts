import { call } from '@/lib/web/api';
import type { Translate } from '../page/define-page';
import type { FieldSpec } from './types';

/** Chooses product lines. The page's query must have passed through `inMarket`. */
export async function linesField(t: Translate): Promise<FieldSpec> {
  const lines = await call('GET /workbenches/straw/subject/subject/product');
  const options = lines.map(({ keyCode, name }) => ({ value: keyCode, label: name }));
  return { name: 'keyCodes', label: t('search.productLine'), kind: 'multi', options, width: 140 };
}
