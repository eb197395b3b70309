import { sql, type RawBuilder } from 'kysely';
import type { Db } from './schema';

/** A piece of SQL as plain data: it can be remembered, and costs little to put into a statement however deep it was. */
export interface Flat {
  texts: string[];
  values: readonly unknown[];
}

const pieces = new WeakMap<Flat, RawBuilder<unknown>>();

export function flatten(db: Db, piece: RawBuilder<unknown>): Flat {
  const { sql: text, parameters: values } = piece.compile(db);
  const texts = text.split(/\?|\$\d+/);
  if (texts.length !== values.length + 1) throw new Error('A literal looks like a parameter, so bind it');
  return { texts, values };
}

export function fromFlat<Value>(flat: Flat): RawBuilder<Value> {
  const piece = pieces.get(flat) ?? sql(flat.texts as unknown as TemplateStringsArray, ...flat.values);
  pieces.set(flat, piece);
  return piece as RawBuilder<Value>;
}

export function joinFlat(flats: Flat[], between: string, before = '', after = ''): Flat {
  const texts = [before];
  flats.forEach(({ texts: [first, ...rest] }, at) =>
    texts.push(texts.pop() + (at > 0 ? between : '') + first, ...rest),
  );
  texts.push(texts.pop() + after);
  return { texts, values: flats.flatMap(({ values }) => values) };
}
