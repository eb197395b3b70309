import type { Translate } from '@/lib/backend/platform/core/wording';
import { writeXlsx, XLSX_TYPE, type SheetColumn } from '@/lib/backend/formats/sheet-writer';
import { download } from '@/lib/backend/platform/http/download';
import { isSum, isTime } from './columns/mapping';

// prettier-ignore
const FIELDS = [
  'title', 'publishedAt', 'type', 'region', 'projectNo', 'buyer', 'agency', 'budget', 'winners', 'awardAmount',
  'bidDeadline', 'documentDeadline', 'url', 'source', 'text',
] as const;

type Field = (typeof FIELDS)[number];

/** Its examples stand on a sheet of their own, where they cannot be imported by mistake. */
export function templateDownload(t: Translate): Response {
  const header = (field: Field): string => t(`imports.template.headers.${field}`);
  const columns = FIELDS.map((field): SheetColumn<never> => ({
    header: header(field),
    kind: isSum(field) ? 'money' : isTime(field) ? 'time' : 'text',
    width: field === 'title' || field === 'text' ? 50 : undefined,
    value: () => null,
  }));
  const guide: SheetColumn<Field>[] = [
    { header: t('imports.template.column'), width: 24, value: header },
    { header: t('imports.template.guide'), width: 80, value: (field) => t(`imports.template.hints.${field}`) },
  ];
  const content = writeXlsx<[never, Field]>(
    { name: t('imports.template.notices'), columns, rows: [] },
    { name: t('imports.template.guide'), columns: guide, rows: FIELDS },
  );
  return download({ name: `${t('imports.template.file')}.xlsx`, type: XLSX_TYPE, content });
}
