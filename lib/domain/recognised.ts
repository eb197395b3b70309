const OPEN = '<section data-recognised>';
const CLOSE = '</section>';

/** The pictures and scanned pages of one file whose text is recognised. */
export const MAX_SCANNED_PAGES = 30;

export interface ScanProgress {
  done: number;
  total: number;
}

/** Marks HTML as recognised in a picture. The mark is stored with the text, so it lasts through every later reading. */
export const recognised = (html: string): string => OPEN + html + CLOSE;

/** The HTML that was recognised in pictures, and whether that is all of it. Null when none was. */
export function recognisedIn(html: string | null): { html: string; isAll: boolean } | null {
  const [before = '', ...sections] = html?.split(OPEN) ?? [];
  if (sections.length === 0) return null;
  const parts = sections.map((section) => section.split(CLOSE));
  const typed = before + parts.map(([, after = '']) => after).join('');
  return { html: parts.map(([inside]) => inside).join(''), isAll: typed.trim() === '' };
}
