import type { ImportField } from '@/lib/domain/import-fields';
import type { Vocabulary } from '@/lib/backend/formats/tables/header';
import { meaningOf } from '@/lib/backend/formats/tables/headers';
import { chosenFor, isSum, unitOfHeader, type Choices } from './mapping';

const UNIT_NOTE = /单位\s*[:：]\s*(?:人民币)?\s*((?:百万|[千万亿])?元)/;

/** How sheets of notices are recognised, with the columns that the user named. */
export function noticeVocabulary({ fields = {} }: Choices): Vocabulary {
  const chosen = (header: string): ImportField | undefined => chosenFor(fields, header);
  return {
    // A column that the user turned off still marks the header row.
    meaningOf: (header) => meaningOf(header)?.field ?? chosen(header),
    suffices(headers) {
      const found = headers.map((header) => chosen(header) ?? meaningOf(header)?.field);
      return found.includes('title') && found.includes('publishedAt');
    },
    annotate(header, above) {
      const [unit, field] = [UNIT_NOTE.exec(above)?.[1], meaningOf(header)?.field];
      return unit && field && isSum(field) && unitOfHeader(header) === null ? `${header}（${unit}）` : header;
    },
  };
}
