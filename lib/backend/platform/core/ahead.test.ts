import { setImmediate } from 'node:timers/promises';
import { mapAhead } from './ahead';

test('results keep their order, and only so many are made ahead', async () => {
  const started: number[] = [];
  const taken: number[] = [];
  const convert = async (item: number) => {
    started.push(item);
    if (item % 2 === 0) await setImmediate();
    return item;
  };
  for await (const item of mapAhead([0, 1, 2, 3, 4, 5], 2, convert)) {
    await setImmediate();
    expect(started).toHaveLength(Math.min(item + 3, 6));
    taken.push(item);
  }
  expect(taken).toEqual([0, 1, 2, 3, 4, 5]);
});

test('a failure comes after all that was before it, and the source is closed', async () => {
  let isClosed = false;
  function* source() {
    try {
      for (let item = 0; ; item++) yield item;
    } finally {
      isClosed = true;
    }
  }
  const taken: number[] = [];
  const convert = (item: number) => (item >= 2 ? Promise.reject(new Error(`no ${item}`)) : setImmediate(item));
  await expect(async () => {
    for await (const item of mapAhead(source(), 4, convert)) taken.push(item);
  }).rejects.toThrow('no 2');
  expect([taken, isClosed]).toEqual([[0, 1], true]);
});
