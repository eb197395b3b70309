type Order = (a: number, b: number) => number;

/** Moves the item that belongs at `place` there, with those before it to its left, in time linear in the range. */
function settle(items: Int32Array, order: Order, place: number, from: number): void {
  for (let to = items.length - 1; from < to;) {
    const pivot = items[from + Math.floor(Math.random() * (to - from + 1))] ?? 0;
    let [left, right] = [from, to];
    while (left <= right) {
      while (order(items[left] ?? 0, pivot) < 0) left++;
      while (order(items[right] ?? 0, pivot) > 0) right--;
      if (left > right) break;
      const item = items[left] ?? 0;
      items[left++] = items[right] ?? 0;
      items[right--] = item;
    }
    if (place <= right) to = right;
    else if (place >= left) from = left;
    else return;
  }
}

/** One page of these numbers in an order, without sorting the rest. */
export function pageInOrder(numbers: ArrayLike<number>, order: Order, offset = 0, limit = Infinity): number[] {
  const items = new Int32Array(numbers);
  const end = Math.min(offset + limit, items.length);
  if (offset >= end) return [];
  if (end < items.length) settle(items, order, end, 0);
  if (offset > 0) settle(items.subarray(0, end), order, offset, 0);
  return [...items.subarray(offset, end)].sort(order);
}

export const byText = (a = '', b = ''): number => (a < b ? -1 : a > b ? 1 : 0);

/** The same for any items. */
export function pageOf<Item>(
  items: Item[],
  order: (a: Item, b: Item) => number,
  offset: number,
  limit: number,
): Item[] {
  const places = new Int32Array(items.length).map((_, at) => at);
  const page = pageInOrder(places, (a, b) => order(items[a] as Item, items[b] as Item), offset, limit);
  return page.map((at) => items[at] as Item);
}
