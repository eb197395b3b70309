import { plainCharacters } from '@/lib/domain/radicals';

const NOTHING = '\u200b';
const hidden = (marks: string): string => NOTHING.repeat(marks.length);

/** Marks that only dress a text, each with a quick test for it and what is left in its place. */
const DRESS: [sign: string, pattern: RegExp, replace: (marks: string) => string][] = [
  // A Markdown table's rule, then its cell edges, then bold type.
  ['|', /\|[ :]{0,3}-{2,80}[ :]{0,3}(?=\|)/g, hidden],
  ['|', /\|/g, () => '\t'],
  ['**', /(?<![\p{L}\d*])\*\*[^*\n]{1,120}\*\*/gu, (bold) => bold.replaceAll('*', NOTHING)],
  // A form's blanks: `_2026_年`, `【86.5】万元`.
  ['_', /_{2,}|(?<!\w)_(?![A-Za-z])|(?<=\d)_(?!\w)/g, hidden],
  ['】', /【 ?[\d.,]{1,20} ?】(?= ?[年月日时点分万元%个天:：])/g, (blank) => blank.replace(/[【】]/g, NOTHING)],
  [']', /\[ ?[\d.,]{1,20} ?\](?= ?[年月日时点分万元%个天])/g, (blank) => blank.replace(/[[\]]/g, NOTHING)],
  // A common slip.
  ['侯选', /侯选/g, () => '候选'],
  // What a collector failed to decode.
  ['?', /(?<=\s)\?+(?!\d)|\?{2,}(?!\d)/g, (marks) => ` ${hidden(marks).slice(1)}`],
  ['&', /&(?:nbsp|ensp|emsp|#160);?/g, (entity) => ` ${hidden(entity).slice(1)}`],
  ['\\', /(?:\\r)?\\n/g, (escape) => `\n${hidden(escape).slice(1)}`],
];

/** A text without the marks of its form. Every character keeps its offset. */
export function undress(text: string): string {
  return DRESS.reduce(
    (rest, [sign, pattern, replace]) => (rest.includes(sign) ? rest.replace(pattern, replace) : rest),
    plainCharacters(text),
  );
}
