/** A name as it can be shown anywhere: no line breaks, terminal escapes, or marks that hide or reorder text. */
export function oneLine(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;?]*[a-z]/giu, (found) => (found.startsWith('\u001b') ? '' : found))
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}\u200b\u2060]/gu, '')
    .trim();
}
