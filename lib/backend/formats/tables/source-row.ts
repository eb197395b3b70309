import type { Wording } from '@/messages';

/** Where a row stands in its file. */
export interface Place {
  /** The sheet of a workbook, or the member of a zip. */
  part?: string;
  line: number;
}

/** A row under the file's own column names, or why it could not be read. */
export interface SourceRow extends Place {
  values: Record<string, unknown>;
  /** It came from a sheet, where people head columns as they please. */
  fromSheet?: boolean;
  /** It is a whole page or document, whose title and date had to be found in its text. */
  fromDocument?: boolean;
  /** The rows after it that only name further winners of the same notice. */
  coWinners?: SourceRow['values'][];
  fault?: Wording;
}

/** Takes what a reader has to say about the file as a whole. `lost` means that some of it could not be read. */
export type Remark = (wording: Wording, lost?: boolean) => void;

export function brokenRow(line: number, text: string, fault: Wording): SourceRow {
  return { line, values: { text: text.slice(0, 2000) }, fault };
}
