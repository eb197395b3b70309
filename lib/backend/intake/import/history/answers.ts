import { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Heading } from '@/lib/backend/records/notices/heading';
import { validate } from '@/lib/backend/platform/http/input';
import { optional } from '@/lib/contract/fields';
import type { ImportAnswers } from '@/lib/contract/imports';
import { IMPORT_FIELDS, SUM_UNITS, type ImportField, type SumUnit } from '@/lib/domain/import-fields';
import { JOINED, type Choices } from '../columns/mapping';
import type { Survey, SurveyedColumn } from '../findings';

/** The user's choices with their new answers. Columns are named by position, as a header can be any text. */
export function withAnswers(before: Choices, columns: SurveyedColumn[], answers: ImportAnswers): Choices {
  const shape = columns.flatMap((_, at) => [
    [`field${at}`, optional(z.enum(IMPORT_FIELDS))],
    [`unit${at}`, optional(z.enum(SUM_UNITS))],
  ]);
  const given = validate(z.object(Object.fromEntries(shape)), answers) as Record<string, string | undefined>;
  const fields = new Map(Object.entries(before.fields ?? {}));
  const units = new Map(Object.entries(before.units ?? {}));
  for (const [at, column] of columns.entries()) {
    const [field, unit] = [given[`field${at}`] as ImportField | undefined, given[`unit${at}`] as SumUnit | undefined];
    if (unit) units.set(column.name, unit);
    if (!field || field === column.field) continue;
    // The newest choice for a field displaces the column that was chosen for it before.
    for (const [name, chosen] of fields) if (chosen === field && !JOINED.includes(field)) fields.delete(name);
    fields.set(column.name, field);
  }
  return {
    edits: before.edits,
    fields: Object.fromEntries(fields),
    units: Object.fromEntries(units),
    unit: answers.unit ?? before.unit,
    dateOrder: answers.dateOrder ?? before.dateOrder,
    publishedAt: 'publishedAt' in answers ? answers.publishedAt : before.publishedAt,
  };
}

/** The user's choices with a row of the preview under another title or day. What was not changed is not noted. */
export function withEdit(
  before: Choices,
  { preview }: Survey,
  position: number,
  { title, publishedAt }: Heading,
): Choices {
  const shown = preview[position];
  if (!shown) throw new Failure('notFound');
  const edit = {
    ...before.edits?.[position],
    ...(title !== shown.title && { title }),
    ...(!shown.publishedAt?.startsWith(publishedAt) && { publishedAt }),
  };
  return { ...before, edits: { ...before.edits, [position]: edit } };
}
