import { MergeTracker, type Sheet } from '@/lib/backend/formats/documents/sheets/sheet';

export interface FilledRow {
  line: number;
  /** Trimmed. A merged cell's text stands in each of its rows, in its first column. */
  cells: string[];
  /** The same, with that text in each of its columns too. */
  spread: string[];
  /** One of its cells is merged with the row above. */
  continues: boolean;
  unclosed?: boolean;
}

const RULE = /^(?:[-=:_\s]*|```\w*)$/;

/** A sheet's rows with merged cells resolved, leaving out the blank ones. */
export async function* filledRows({ rows }: Sheet): AsyncGenerator<FilledRow> {
  const tracker = new MergeTracker();
  for await (const row of rows) {
    const { line, unclosed } = row;
    tracker.enter(row);
    const cells = row.cells.map((cell) => cell.trim());
    if (!unclosed && cells.every((cell) => RULE.test(cell))) continue;
    const spread = [...cells];
    let continues = false;
    for (let column = 0, { width } = tracker; column < width; column++) {
      const merged = tracker.at(column);
      spread[column] = merged?.text.trim() ?? cells[column] ?? '';
      cells[column] = !merged || merged.column === column ? (spread[column] ?? '') : '';
      continues ||= merged !== undefined && merged.first < line;
    }
    yield { line, cells, spread, continues, unclosed };
  }
}
