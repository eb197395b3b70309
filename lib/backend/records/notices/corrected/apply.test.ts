import { readNotice } from '@/lib/backend/reading/extract/read';
import { incoming } from '@/lib/backend/testing/workbench';
import { applyCorrections, type Corrected } from './apply';
import type { Edit } from './slots';

const html = `<table><tr><td>包号</td><td>中标供应商</td><td>中标金额（万元）</td></tr>
  <tr><td>1</td><td>华信科技有限公司</td><td>90</td></tr><tr><td>2</td><td>远帆网络有限公司</td><td>30</td></tr></table>`;

function lotsAfter(corrected: Corrected) {
  const { facts } = applyCorrections(
    readNotice(incoming({ title: '中标公告', html }).record),
    Object.entries(corrected).map(([fact, value]) => ({ fact, value, cell: null }) as Edit),
  );
  return facts.lots.map(({ winner, amount }) => [winner, amount && amount / 1e6]);
}

test('a respelt winner keeps its lot', () => {
  expect(lotsAfter({ winners: ['华信科技有限公司', '远航网络有限公司'] })).toEqual([
    ['华信科技有限公司', 90],
    ['远航网络有限公司', 30],
  ]);
});

test('a firm that did not win loses its lot', () => {
  expect(lotsAfter({ winners: ['华信科技有限公司'] })).toEqual([['华信科技有限公司', 90]]);
});

test('lots keep their sums under a corrected total, and follow one that only changes the unit', () => {
  expect(lotsAfter({ awardAmount: 150e6 }).map(([, amount]) => amount)).toEqual([90, 30]);
  expect(lotsAfter({ awardAmount: 12e6 }).map(([, amount]) => amount)).toEqual([9, 3]);
});
