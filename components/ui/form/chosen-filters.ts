import type { Query } from '@/lib/web/addresses';
import type { FieldSpec } from './types';

export interface Chosen {
  label: string;
  /** The query without this one condition. */
  without: Query;
}

const valuesOf = (query: Query, name: string): string[] => [query[name] ?? []].flat().filter((value) => value !== '');

/** A list's first choice is what applies anyway, and so is no condition. */
export function isSet({ name, kind, options }: FieldSpec, query: Query): boolean {
  const usual = kind === 'checkbox' ? 'false' : kind === 'select' && String(options?.[0]?.value);
  return valuesOf(query, name).some((value) => value !== usual);
}

/** The conditions that a query sets, in words. Each of a field's several choices counts by itself. */
export function chosenFilters(fields: FieldSpec[], query: Query): Chosen[] {
  const { page, pageNo, ...kept } = query;
  return fields
    .filter((field) => isSet(field, query))
    .flatMap(({ name, label, kind, options }) => {
      const given = valuesOf(query, name);
      const values = kind === 'multi' ? given.flatMap((value) => value.split(',')) : [given.join()];
      return values.map((value) => {
        const option = options?.find((one) => String(one.value) === value)?.label;
        const said = kind === 'checkbox' ? label : kind === 'multi' && option ? option : `${label} ${option ?? value}`;
        return { label: said, without: { ...kept, [name]: values.filter((other) => other !== value) } };
      });
    });
}
