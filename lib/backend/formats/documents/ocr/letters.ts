const SURE_OF_DIGIT = 0.6;

export interface Letter {
  text: string;
  /** From the middle of its strip, in the picture's pixels. */
  offset: number;
  sureness: number;
}

export const surenessOf = (letters: Letter[]): number =>
  letters.reduce((sum, { sureness }) => sum + sureness, 0) / Math.max(letters.length, 1);

/** A number with a doubtful digit is blanked whole, so that neither it nor a part of it is taken for a sum or a date. */
export function textOf(letters: Letter[]): string {
  const marked = letters
    .map(({ text, sureness }) => (/\d/.test(text) && sureness < SURE_OF_DIGIT ? '\0' : text))
    .join('');
  return marked
    .replace(/(?<=[\d\0])(?:[.,] |，(?=\d{3}[.,，]))(?=[\d\0]{2})/g, (mark) => (mark === '. ' ? '.' : ','))
    .replace(/[\d\0][\d\0,.]*/g, (number) => (number.includes('\0') ? '□'.repeat(number.length) : number))
    .replace(/(\d{4}[-/]\d\d[-/]\d\d)(?=\d\d?[:：]\d\d)/g, '$1 ')
    .trim();
}
