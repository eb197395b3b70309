import { fromYuan, type Fen } from '@/lib/domain/money';

/** Portals round to 0.01 万元. */
const ROUNDING = fromYuan(100);

/** Two unrelated purchases hardly ever come to the same odd sum. */
export const isOdd = (sum: Fen): boolean => sum % ROUNDING !== 0;

/** Equal, but for rounding. */
export function sameSum(a: Fen | null, b: Fen | null): boolean {
  if (a === null || b === null) return false;
  const leeway = isOdd(a) && isOdd(b) ? fromYuan(0.5) : ROUNDING / 2;
  return Math.abs(a - b) <= Math.min(leeway, Math.max(a, b) / 100);
}

export function sumsDiffer(a: Fen | null, b: Fen | null): boolean {
  return a !== null && b !== null && !sameSum(a, b);
}
