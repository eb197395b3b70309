import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';

const PROBLEMS_SHOWN = 10;

/** Goes through every row before it refuses, so that one round of mending is enough. */
export async function eachOrNone<Row extends { line: number }>(
  t: Translate,
  rows: Row[],
  work: (row: Row) => unknown,
): Promise<void> {
  const problems: string[] = [];
  for (const row of rows) {
    try {
      await work(row);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      problems.push(t('sheets.atLine', { line: row.line, problem: t(error.wording.key, error.wording.values) }));
    }
  }
  if (problems.length === 0) return;
  const shown = problems.length > PROBLEMS_SHOWN ? [...problems.slice(0, PROBLEMS_SHOWN), '…'] : problems;
  const values = { count: problems.length, problems: shown.join('\n') };
  throw new Failure('badInput', { key: 'sheets.refused', values }, 'file');
}
