import { LONGEST_NAME } from '@/lib/domain/company-names';

const INVISIBLE = /[\p{Cf}\p{Cc}\p{Variation_Selector}]/gu;
const BLANK_BESIDE_CHINESE = /(?<=[\p{sc=Han}()]) | (?=[\p{sc=Han}()])/gu;

/** What a notice adds after a name to say which account pays, or what part the body plays. */
const NOTE =
  /\((?:本级(?:行政|事业)?|[局厅]?机关|本部|行政|校拨|盖?公?章|[甲乙]方|(?:业主|建设|代建|牵头)单位|招标人|采购人|联合体[^()]{0,5}|牵头[人方])\)$|(?<=...)(?:预算)?本级$|(?<=[局厅委会院府])机关$|[:,;。、]$/;

/** A second name of the same body: 青岚市少年宫(青岚市科技馆). A campus or a branch in brackets is not one. */
const OTHER_NAME =
  /(?<=[局厅委办处院所站馆校宫会学心])\((?![^()]*分[局院校所中])[^()]{4,}[局厅室处院所站馆校园会学心]\)$/;

const PART = '(?:(?:业主|建设|代建|牵头)单位|招标人|采购人|牵头[人方])';

/** Bodies that buy together stand in one field, and the first leads. One body's own name may hold a 、 too. */
const PART_LABEL = new RegExp(`^${PART}:(?=..)`);
const PARTNERS = new RegExp(`(?<=公司|\\(${PART}\\))[、,;].+|[、,;]${PART}:.+`);

/** A name without the blanks, widths and notes that vary from notice to notice. Its brackets are ASCII. */
export function tidyName(written: string): string {
  let name = written
    .slice(0, LONGEST_NAME)
    .toWellFormed()
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/[[【〔]/g, '(')
    .replace(/[\]】〕]/g, ')')
    .replace(BLANK_BESIDE_CHINESE, '')
    .trim()
    .replace(PART_LABEL, '')
    .replace(PARTNERS, '');
  for (;;) {
    const shorter = name.replace(NOTE, '').replace(OTHER_NAME, '');
    if (shorter === name || !shorter) return name;
    name = shorter;
  }
}

/** A tidy name as Chinese is printed. */
export function printedName(name: string): string {
  return /\p{sc=Han}/u.test(name) ? name.replaceAll('(', '（').replaceAll(')', '）') : name;
}

/** The fullest of a company's spellings. The same spellings give the same name in any order. */
export function bestName(spellings: string[]): string | undefined {
  return spellings
    .map((spelling) => printedName(tidyName(spelling)))
    .sort((a, b) => b.length - a.length || (a < b ? -1 : 1))[0];
}
