import type { ReactNode } from 'react';
import { FilterForm, type FiltersProps } from './filter-form';

export type { FiltersProps };

/** A list's filters. Their fields travel as JSON, as React takes far longer to send a hundred options than a string. */
export function Filters({ fields, more = [], advanced = [], ...form }: FiltersProps): ReactNode {
  return <FilterForm {...form} specs={JSON.stringify([fields, more, advanced])} />;
}
