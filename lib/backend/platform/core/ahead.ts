/**
 * Converts items ahead of a slow consumer, at most `depth` of them, and gives the results in order. A failure, of the
 * source or of a conversion, comes in its turn.
 */
export async function* mapAhead<From, To>(
  items: AsyncIterable<From> | Iterable<From>,
  depth: number,
  convert: (item: From) => Promise<To>,
): AsyncGenerator<To> {
  // A generator answers overlapping calls of `next` one by one.
  const source = (async function* (): AsyncGenerator<From> {
    yield* items;
  })();
  const started: Promise<{ value: To } | null>[] = [];
  try {
    for (;;) {
      while (started.length <= depth) {
        const next = source.next().then(async (item) => (item.done ? null : { value: await convert(item.value) }));
        next.catch(() => undefined);
        started.push(next);
      }
      const result = await started.shift();
      if (!result) return;
      yield result.value;
    }
  } finally {
    await Promise.allSettled([...started, source.return(undefined)]);
  }
}
