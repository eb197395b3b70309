import { bidsIn } from './bids';

const bid = (letter: string, rank: number | null, lot: string | null = null, members: string[] = []) => ({
  ...{ name: `${letter}科技有限公司`, rank, lot, members },
  amount: null,
});

/** The numbers of the bids that met, contest by contest. */
function contestsOf(bidders: ReturnType<typeof bid>[], winners: string[] = []) {
  const rows = bidsIn('n', { bidders, winners: winners.map((letter) => `${letter}科技有限公司`), region: null });
  return [...new Set(rows.map(({ contest }) => contest))].map((number) =>
    rows.filter(({ contest }) => contest === number).map(({ team }) => team),
  );
}

test('bids meet only within their lot, however it is written', () => {
  const bidders = [
    bid('甲', 1, '包1'),
    bid('乙', 2, '第一包'),
    bid('丙', 1, '包2'),
    bid('甲', 2, '包2'),
    bid('丁', 1, '包3'),
  ];
  expect(contestsOf(bidders)).toEqual([
    [0, 1],
    [2, 3],
  ]);
});

test('the winners of lots that were not told apart are no rivals', () => {
  expect(contestsOf([bid('甲', null), bid('乙', null)], ['甲', '乙'])).toEqual([]);
  expect(contestsOf([bid('甲', 1), bid('乙', 2), bid('丙', 1), bid('丁', 2)])).toEqual([]);
  expect(contestsOf([bid('甲', null), bid('乙', null)], ['甲'])).toEqual([[0, 1]]);
});

test('a consortium is kept when it bid alone, and a withheld name is not', () => {
  expect(contestsOf([bid('甲', 1, null, ['乙设计有限公司'])])).toEqual([[0, 0]]);
  expect(contestsOf([bid('甲', 1), bid('某', 2)])).toEqual([]);
});
