import { Tokenizer } from 'htmlparser2';

export type Attributes = Record<string, string | undefined>;

export interface TagHandler {
  open(name: string, attributes: Attributes, selfClosing: boolean): void;
  close(name: string): void;
  text(run: string): void;
}

const WITH_ATTRIBUTES = new Set(['a', 'img', 'td', 'th']);
const NO_ATTRIBUTES: Attributes = {};
const ignore = (): void => {};

/**
 * Streams tags and decoded text. No tree is built: a tree builder searches its stack of open tags,
 * which takes quadratic time on deep nesting.
 */
export function tokenize(html: string, handler: TagHandler): void {
  let name = '';
  let attributes: Attributes | null = null;
  let attribute = '';
  let value = '';
  const tokenizer = new Tokenizer(
    { decodeEntities: true },
    {
      onopentagname(start, end) {
        name = html.slice(start, end).toLowerCase();
        attributes = WITH_ATTRIBUTES.has(name) ? {} : null;
      },
      onattribname(start, end) {
        if (attributes) [attribute, value] = [html.slice(start, end).toLowerCase(), ''];
      },
      onattribdata(start, end) {
        if (attributes) value += html.slice(start, end);
      },
      onattribentity(codePoint) {
        if (attributes) value += String.fromCodePoint(codePoint);
      },
      onattribend() {
        if (attributes) attributes[attribute] ??= value;
      },
      onopentagend: () => handler.open(name, attributes ?? NO_ATTRIBUTES, false),
      onselfclosingtag: () => handler.open(name, attributes ?? NO_ATTRIBUTES, true),
      onclosetag: (start, end) => handler.close(html.slice(start, end).toLowerCase()),
      // A file cut off inside a tag is reported as text from -1.
      ontext: (start, end) => start >= 0 && handler.text(html.slice(start, end)),
      ontextentity: (codePoint) => handler.text(String.fromCodePoint(codePoint)),
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
