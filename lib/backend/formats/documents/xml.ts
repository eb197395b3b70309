import { Parser } from 'htmlparser2';
import { checkLength } from './limits';
import { decode } from './text';
import { Unreadable } from './unreadable';
import type { ZipMember } from './zip';

export type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace prefix, which writers choose freely. */
export interface XmlHandler {
  open?(tag: string, attributes: Attributes): void;
  text?(run: string): void;
  close?(tag: string): void;
}

const DEEPEST = 256;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export function attribute(attributes: Attributes, name: string): string | undefined {
  return Object.entries(attributes).find(([key]) => localName(key) === name)?.[1];
}

/** Feeds a part to the handler, pausing after each piece so that its caller can pass on what has gathered. */
export async function* streamXml(part: ZipMember, handler: XmlHandler): AsyncGenerator<void> {
  let depth = 0;
  let sinceTag = 0;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        sinceTag = 0;
        if (++depth > DEEPEST) throw new Unreadable('damaged');
        handler.open?.(localName(name), attributes);
      },
      ontext: (run) => handler.text?.(run),
      onclosetag(name) {
        depth--;
        handler.close?.(localName(name));
      },
    },
    { xmlMode: true },
  );
  for await (const piece of decode(part.open())) {
    // The parser holds an attribute or a comment until it ends.
    checkLength((sinceTag += piece.length));
    yield parser.write(piece);
  }
  if (depth > 0) throw new Unreadable('damaged');
}

export async function readXml(part: ZipMember | undefined, handler: XmlHandler): Promise<void> {
  const pieces = part && streamXml(part, handler);
  while (pieces && !(await pieces.next()).done);
}
