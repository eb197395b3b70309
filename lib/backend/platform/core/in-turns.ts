import { setImmediate } from 'node:timers/promises';

/** Milliseconds. A transaction elsewhere in the process waits this long for each statement, holding the write lock. */
const TURN = 2;

/** For a long loop of short steps: it lets the rest of the process run between them. */
export async function* inTurns<Item>(items: Iterable<Item>): AsyncGenerator<Item> {
  let since = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - since < TURN) continue;
    await setImmediate();
    since = performance.now();
  }
}

export async function flatMapInTurns<From, To>(items: From[], convert: (item: From) => To | To[]): Promise<To[]> {
  const results: (To | To[])[] = [];
  for await (const item of inTurns(items)) results.push(convert(item));
  return results.flat() as To[];
}
