import type { DateOrder, ImportField } from '@/lib/domain/import-fields';
import type { Wording } from '@/messages';
import type { Example } from './columns/evidence';
import type { Choices } from './columns/mapping';
import type { PreviewRow } from './preview';

export interface SurveyedColumn {
  name: string;
  field: ImportField;
  samples: string[];
  /** It has sums whose unit no cell gives, and no header that can be believed. */
  lacksUnit: boolean;
}

/** Something that only the user can settle. Nothing is imported while one is open. */
export type Question =
  | { about: 'unit'; column: string; example: Example }
  | { about: 'dateOrder'; column: string; example: Example; orders: DateOrder[] }
  | { about: 'column'; field: 'title' | 'publishedAt' };

export interface Survey {
  rows: number;
  columns: SurveyedColumn[];
  /** It holds only pages and documents, so its columns are of our own making. */
  hasOnlyDocuments?: boolean;
  /** The user's choices, with what the file's own values settle. */
  choices: Choices;
  questions: Question[];
  /** Some of its dates read in more than one way. */
  hasDoubtfulDates: boolean;
  /** Rows that state no time of publication. */
  undated: number;
  remarks: Wording[];
  /** Part of the file could not be read; a remark says which. */
  incomplete: boolean;
  /** The first rows, once no question is open. */
  preview: PreviewRow[];
  /** Names the file's headers, so that a later file with the same ones is mapped the same way. */
  layout?: string;
  /** The columns that a user named, for this file or an earlier one of its layout. */
  mapping?: Choices['fields'];
}
