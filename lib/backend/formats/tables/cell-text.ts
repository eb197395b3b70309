const LONGEST_EXCERPT = 60;
/** Marks with no width, and a terminal's colour codes. */
const UNSEEN = /[\u200b\ufeff]|\p{Cc}\[[\d;]{0,20}m/gu;
/** Most cells are a line already: common characters, with single blanks between them. */
const MAY_NEED_TIDYING = /[^ -~\u3001-\ud7ff\uff01-\uffee]| (?: |$)|^ /;
const LONE_SURROGATE = /\p{Surrogate}/gu;

export function storable(text: string): string {
  return (text.isWellFormed() ? text : text.replace(LONE_SURROGATE, '')).replaceAll('\0', '');
}

/** Text or a number as one trimmed line; null when it is neither, or empty. */
export function lineOf(value: unknown): string | null {
  if (typeof value !== 'string' && !Number.isFinite(value)) return null;
  const text = String(value);
  if (!MAY_NEED_TIDYING.test(text)) return text || null;
  const line = storable(text).replace(UNSEEN, '');
  return line.replace(/[\s\p{Cc}]+/gu, ' ').trim() || null;
}

export function excerpt(value: unknown): string {
  const text = lineOf(value) ?? (Array.isArray(value) ? '[…]' : typeof value === 'object' ? '{…}' : String(value));
  return text.length > LONGEST_EXCERPT ? `${storable(text.slice(0, LONGEST_EXCERPT))}…` : text;
}

/** Any value of a row as a sheet's cell that reads back the same. */
export function cellOf(value: unknown): string | null {
  if (Array.isArray(value) && value.every((each) => typeof each === 'string')) return value.join('；');
  return value == null ? null : typeof value === 'object' ? JSON.stringify(value) : String(value);
}
