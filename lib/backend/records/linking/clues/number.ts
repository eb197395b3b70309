import { lettersOf } from '@/lib/backend/reading/names/same';

/** What a notice adds after its number: （政府采购任务书编号…）. */
const NOTE = /(?<=\d)[(（]\p{sc=Han}{4}.*$/u;
const LOT_ENDING = /(?<=\d{5})[-_/]\d{1,3}$/;

/** Many buyers have a CG-2026-001. */
export function isUnique(number: string | null): boolean {
  return (number ?? '').replace(/20\d\d/, '').length >= 8;
}

export function numbersOf(projectNo: string | null): { number: string | null; stem: string | null } {
  const written = (projectNo ?? '').replace(NOTE, '');
  const number = lettersOf(written);
  if (number.length < 4 || !/[1-9]/.test(number)) return { number: null, stem: null };
  const stem = lettersOf(written.replace(LOT_ENDING, ''));
  // After a date, the ending counts that day's projects.
  const isStem = stem !== number && isUnique(stem) && !/20\d\d[01]\d(?:[0-3]\d)?$/.test(stem);
  return { number, stem: isStem ? stem : null };
}
