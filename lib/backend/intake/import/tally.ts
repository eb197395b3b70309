import type { Outcome } from '@/lib/backend/records/notices/ingest';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { IMPORT_FIELDS } from '@/lib/domain/import-fields';
import type { Wording } from '@/messages';
import { isRefused, type Entry } from './entries';
import type { Survey } from './findings';
import type { Place } from '@/lib/backend/formats/tables/source-row';

/** The first warning of its kind about a field, and how many rows had one. */
export interface WarningCount extends Place {
  wording: Wording;
  count: number;
}

export interface Tally extends Record<Outcome['change'] | 'refused', number> {
  warnings: WarningCount[];
}

export const emptyTally = (): Tally => ({ added: 0, updated: 0, unchanged: 0, refused: 0, warnings: [] });

export const rowsIn = ({ added, updated, unchanged, refused }: Tally): number => added + updated + unchanged + refused;

export function countEntry(tally: Tally, entry: Entry): void {
  if (isRefused(entry)) return void tally.refused++;
  const { part, line } = entry.source;
  for (const wording of entry.warnings) {
    const same = tally.warnings.find(
      ({ wording: { key, values } }) => key === wording.key && values?.field === wording.values?.field,
    );
    if (same) same.count++;
    else tally.warnings.push({ part, line, wording, count: 1 });
  }
}

/** Names the column as the file does. A document has no headers, and of several there is no telling which is meant. */
export function sayWarning(
  { wording: { key, values }, count }: WarningCount,
  survey: Survey | null,
  t: Translate,
): string {
  // A value of an intention's item is named `items.budget`.
  const known = IMPORT_FIELDS.find((field) => field === String(values?.field).split('.')[0]);
  const [column, another] = survey?.hasOnlyDocuments
    ? []
    : (survey?.columns.filter(({ field }) => field === known) ?? []);
  const field = column && !another ? column.name : known ? t(`imports.fields.${known}`) : (values?.field ?? '');
  return t('importing.warning', { text: t(key, { ...values, field }), count });
}
