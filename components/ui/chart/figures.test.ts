import { formatFigure, unitAfter, withUnit } from './figures';

it.each([
  [1234567, 0, '1,234,567'],
  [128.14, 2, '128.14'],
  [0, 2, '0.00'],
  [0.001, 2, '<0.01'],
  [0.2, 0, '<1'],
  [null, 2, '—'],
])('shows %p with %i decimals as %s', (value, decimals, shown) => {
  expect(formatFigure(value, decimals)).toBe(shown);
});

it('words one of a unit in the singular', () => {
  expect(['lots', 'companies', '项'].map((unit) => unitAfter('1', unit))).toEqual(['lot', 'company', '项']);
  expect(unitAfter('21', 'lots')).toBe('lots');
});

it('says 亿 from 1 亿 up, and only of money', () => {
  const counts = { kind: 'bar' as const, label: '', series: [], points: [], unit: '项' };
  const money = { ...counts, unit: '万元', largeUnit: '亿元', decimals: 2 };
  expect([9999.99, 1155607.21].map((value) => withUnit(value, money))).toEqual(['9,999.99 万元', '115.56 亿元']);
  expect(withUnit(20000, counts)).toBe('20,000 项');
});
