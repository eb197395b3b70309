import type { SourceRow } from '@/lib/backend/formats/tables/source-row';
import { idFrom } from '@/lib/backend/platform/core/ids';
import type { ImportField } from '@/lib/domain/import-fields';
import type { Wording } from '@/messages';
import { fieldsByCells } from './columns/by-cells';
import { chosenFor, JOINED, type Choices } from './columns/mapping';

type Fields = Record<string, ImportField>;

/** What a file's columns are, beyond what their headers say. */
export interface Layout {
  name?: string;
  /** What users said, now or before. */
  mapping: Fields;
  /** The same, with what the cells show. */
  fields: Fields;
  /** It holds more than the user gave. */
  isNew: boolean;
  remarks: Wording[];
}

export async function layoutOf(
  first: SourceRow[],
  { fields: given = {} }: Choices,
  recall?: (layout: string) => Promise<Fields | undefined>,
): Promise<Layout> {
  const rows = first.filter(({ fault, fromDocument }) => !fault && !fromDocument);
  const name = rows[0] && idFrom(...Object.keys(rows[0].values).sort());
  const taken = Object.values(given).filter((field) => !JOINED.includes(field));
  const recalled = Object.entries((name && (await recall?.(name))) || {}).filter(
    ([header, field]) => !chosenFor(given, header) && !taken.includes(field),
  );
  const mapping = { ...Object.fromEntries(recalled), ...given };
  const told = Object.entries(fieldsByCells(rows, mapping));
  const remarks = told.flatMap(([column, field]): Wording[] =>
    field === 'ignore' ? [] : [{ key: 'importing.remark.byCells', values: { column, field } }],
  );
  if (recalled.length > 0)
    remarks.push({
      key: 'importing.remark.recalled',
      values: { columns: recalled.map(([header]) => header).join('、') },
    });
  const fields = { ...Object.fromEntries(told), ...mapping };
  return { name, mapping, fields, isNew: recalled.length + told.length > 0, remarks };
}
