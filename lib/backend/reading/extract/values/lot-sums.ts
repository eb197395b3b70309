import type { Fen } from '@/lib/domain/money';
import type { Label } from '../document/page';
import { Break, type Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import { lastLotIn } from './lot-marks';
import { A_YEAR, sumAt } from './sum';

const LOT_BEFORE = new RegExp(
  `[,;、。]?(?:其中)?(?:\\(\\d\\))?[(【]?${LOT_MARK}[)】]?(?:\\([^()]{1,40}\\)|[^\\d:,;。]{1,20}(?=:))?(?::[^\\d:,;。]{2,20},(?=\\d)|[:,为-])?`,
  'y',
);
const LONGEST_REMARK = 60;
const A_SUM = /\d万?元|:/;
const LOT_AFTER = new RegExp(`(?:人民币)?\\(${LOT_MARK}\\)[,;、]?`, 'y');

export interface LotSum extends Found<Fen> {
  lot: string | null;
  isYearly?: boolean;
}

/** The sums that one label gives lot by lot: `01包：97万元；02包：37万`, or `97万元（包1）、37万元（包2）`. */
export function lotSumsAfter(sheet: Sheet, label: Label): LotSum[] {
  const sums: LotSum[] = [];
  for (let at = label.end; ;) {
    // A lot's line may go on past its sum, with the next lot's below it.
    const below =
      sums.length > 0 && !sheet.matchAt(LOT_BEFORE, at) && sheet.nextBreak(at, Break.line, at + LONGEST_REMARK);
    if (
      below &&
      !A_SUM.test(sheet.text.slice(at, below)) &&
      sheet.breakBefore(below) &&
      sheet.matchAt(LOT_BEFORE, below)
    )
      at = below;
    const before = sheet.matchAt(LOT_BEFORE, at)?.[0];
    const sum = sumAt(sheet, at + (before?.length ?? 0), label.text);
    const year = sum && sheet.matchAt(A_YEAR, sum.end)?.[0];
    if (!sum || (sum.isPerUnit && !year)) return sums;
    sum.end += year?.length ?? 0;
    const after = sheet.matchAt(before ? /整?(?:\/[2-9两二三四五]年)?(?:\([^()]{1,30}\))?/y : LOT_AFTER, sum.end)?.[0];
    if (after === undefined) return sums;
    const lot = before ? lastLotIn(sheet, at, sum.start) : lastLotIn(sheet, sum.end, sum.end + after.length);
    const start = sums.length > 0 ? Math.min(lot?.start ?? at, sum.start) : label.start;
    sums.push({ value: sum.value, start, end: sum.end, lot: lot?.value ?? null, isYearly: !!year });
    at = sum.end + after.length;
  }
}
