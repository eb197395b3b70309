const ROWS_A_STATEMENT = 1000;

/** Cuts a list into parts that stay within both databases' limits on a statement's parameters. None is empty. */
export function* inSlices<Item>(items: Item[], size = ROWS_A_STATEMENT): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}
