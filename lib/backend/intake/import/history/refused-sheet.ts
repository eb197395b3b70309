import { cellOf } from '@/lib/backend/formats/tables/cell-text';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { SheetColumn, SheetSpec } from '@/lib/backend/formats/sheet-writer';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Refused } from '../entries';
import type { NamedImport } from './records';
import { say } from './views';

const READ_AT_ONCE = 200;

/** The refused rows under the file's own headers, so that they can be mended and imported again. */
export function refusedSheet(db: Db, { id, name, survey }: NamedImport, t: Translate): SheetSpec<Refused> {
  const [reason, place] = [t('imports.refused.reason'), t('imports.refused.place')];
  const { columns: surveyedColumns = [], hasOnlyDocuments = false } = survey ? fromJson(survey) : {};
  const own = surveyedColumns
    .filter((column) => column.name !== reason && column.name !== place)
    .map((column): SheetColumn<Refused> => ({
      header: hasOnlyDocuments ? t(`imports.fields.${column.field}`) : column.name,
      width: column.field === 'title' ? 50 : undefined,
      value: ({ source }) => (source.fault && !source.fromSheet ? null : cellOf(source.values[column.name])),
    }));
  const unread: SheetColumn<Refused> = {
    header: t('imports.refused.unread'),
    value: ({ source }) => (source.fault && !source.fromSheet ? cellOf(source.values.text) : null),
  };
  return {
    name: t('imports.refused.file', { name: name.replace(/(\.\w{1,5}){1,2}$/, '') }),
    rows: refusedRows(db, id),
    columns: [
      { header: reason, width: 50, value: ({ refusal }) => say(t, refusal) },
      { header: place, value: ({ source }) => [source.part, source.line].filter(Boolean).join(':') },
      ...own,
      unread,
    ],
  };
}

async function* refusedRows(db: Db, id: string): AsyncGenerator<Refused> {
  const all = db.selectFrom('importRefusals').select('refusal').where('importId', '=', id).orderBy('position');
  for (let from = 0; ; from += READ_AT_ONCE) {
    const rows = await all.where('position', '>=', from).limit(READ_AT_ONCE).execute();
    for (const { source, refusal } of rows.map((row) => fromJson(row.refusal)))
      for (const values of [source.values, ...(source.coWinners ?? [])])
        yield { source: { ...source, values }, refusal };
    if (rows.length < READ_AT_ONCE) return;
  }
}
