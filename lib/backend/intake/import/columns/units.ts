import type { SumUnit } from '@/lib/domain/import-fields';
import type { ColumnEvidence } from './evidence';
import { chosenFor, unitOfHeader, type Choices } from './mapping';

/** As yuan, a sum under this is too small to be published. */
const TINY = 1_000;
// As 万元, these are 1亿, 5亿, 10亿 and 100亿.
const LARGE = 10_000;
const TOO_LARGE_FOR_MOST = 50_000;
const HUGE = 100_000;
const ABSURD = 1_000_000;
const FEWEST_TO_TELL = 3;
/** Under the import format's own names, and 剑鱼's, a bare sum is yuan by definition. */
const YUAN_BY_NAME = /^(?:budget|awardamount|bidamount)$/i;

/** How a column's bare sums are read, and who says so. Without a unit, the user must be asked. */
export interface UnitVerdict {
  unit?: SumUnit;
  by: 'user' | 'header' | 'format' | 'size' | 'nobody';
  /** From this figure up, a sum that counts in 万元 is left empty. */
  ceiling?: number;
}

const most = (column: ColumnEvidence, from: number): boolean => column.sums(from) * 2 > column.sums();

function looksLikeYuan(column: ColumnEvidence, mostlyFrom: number): boolean {
  if (most(column, mostlyFrom)) return true;
  // Online malls add many small sums. One large sum among small ones proves nothing, but many do.
  const absurd = column.sums(ABSURD);
  return absurd >= FEWEST_TO_TELL ? most(column, TINY) : absurd > 0 && column.sums(0, LARGE) * 2 < column.sums();
}

/** A column of large works runs up to its largest. In any other, a huge figure stands alone, and was typed in yuan. */
const ceilingOf = (column: ColumnEvidence): number => (column.sums(LARGE, HUGE) > 0 ? ABSURD : HUGE);

/** Give it the columns that have bare sums. */
export function judgeUnits(columns: ColumnEvidence[], choices: Choices): Map<ColumnEvidence, UnitVerdict> {
  // A unit for the whole file is meant for its plainly doubtful columns, if it has any.
  const hasDoubtful = columns.some((each) => !unitOfHeader(each.column.name) && !looksLikeYuan(each, LARGE));
  return new Map(columns.map((column) => [column, judge(column, choices, hasDoubtful ? LARGE : TOO_LARGE_FOR_MOST)]));
}

function judge(column: ColumnEvidence, { units, unit }: Choices, yuanFrom: number): UnitVerdict {
  const { name } = column.column;
  const answered = (answer: SumUnit): UnitVerdict => ({
    unit: answer,
    by: 'user',
    ceiling: answer === 'wan' && !most(column, TOO_LARGE_FOR_MOST) ? ceilingOf(column) : undefined,
  });
  const own = chosenFor(units, name);
  if (own) return answered(own);

  const stated = unitOfHeader(name);
  if (stated === 10_000 && most(column, TOO_LARGE_FOR_MOST)) return unit === 'yuan' ? answered(unit) : { by: 'nobody' };
  if (stated === 1 && column.sums(TINY) === 0 && column.sums() >= FEWEST_TO_TELL)
    return unit ? answered(unit) : { by: 'nobody' };
  if (stated) return { by: 'header', ceiling: stated === 10_000 ? ceilingOf(column) : undefined };

  if (unit === 'yuan' || (unit && !looksLikeYuan(column, yuanFrom))) return answered(unit);
  if (YUAN_BY_NAME.test(name.replace(/[^a-z]/gi, ''))) return { unit: 'yuan', by: 'format' };
  return looksLikeYuan(column, LARGE) ? { unit: 'yuan', by: 'size' } : { by: 'nobody' };
}
