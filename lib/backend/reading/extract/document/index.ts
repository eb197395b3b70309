import { documentFromHtml } from './from-html';
import { type Document, plainDocument } from './model';

/** Collectors often put a page's HTML where its text should be. */
const MARKUP = /^\s*<(?:!doctype|html|div|p|table|section|h[1-6])[\s>][^]*<\/(?:p|div|td)>/i;

/** The document of a notice's or an attachment's body. HTML wins over text, unless it shows nothing. */
export function documentOf({ html, text }: { html: string | null; text: string | null }): Document {
  const markup = html || (text && MARKUP.test(text) ? text : null);
  const document = markup ? documentFromHtml(markup) : null;
  return document && (document.text || !text) ? document : plainDocument(tidy(text ?? ''));
}

/** A run of blanks shrinks to two, not one: in flattened text it is all that is left of a paragraph or cell. */
function tidy(text: string): string {
  return text.trim().replace(/\s{2,}|[^\S \n\t]/g, (blanks) => {
    if (/[\n\r\u2028\u2029]/.test(blanks)) return '\n';
    return blanks.includes('\t') ? '\t' : ' '.repeat(Math.min(blanks.length, 2));
  });
}
