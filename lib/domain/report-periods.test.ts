import fc from 'fast-check';
import { addDays } from './days';
import { daysOfReport, daysUpTo, growth, lengthOf, periodBefore, yearBefore } from './report-periods';
import { startOf } from './time';

test.each([
  [{ span: 'lastWeek' }, '2026-05-10 23:59', '2026-04-27', '2026-05-03'],
  [{ span: 'lastWeek' }, '2026-05-11 00:00', '2026-05-04', '2026-05-10'],
  [{ span: 'lastMonth' }, '2024-03-31', '2024-02-01', '2024-02-29'],
  [{ span: 'lastMonth' }, '2026-01-01', '2025-12-01', '2025-12-31'],
  [{}, '2026-05-10', '2025-05-11', '2026-05-10'],
  [{ span: 'lastWeek', startDate: '2026-05-01', endDate: '2026-05-31' }, '2026-05-10', '2026-05-01', '2026-05-10'],
  [{ endDate: '2025-12-31' }, '2026-05-10', '2025-01-01', '2025-12-31'],
  [{ startDate: '2027-01-01' }, '2026-05-10', '2027-01-01', '2027-01-01'],
] as const)('%j on %s is %s to %s', (given, today, startDate, endDate) => {
  expect(daysOfReport(given, startOf(today)!)).toEqual({ startDate, endDate });
});

test('a period is only compared with one of equal length that ends before it', () => {
  const periods = fc.tuple(fc.nat(3000), fc.integer({ min: 1, max: 366 }));
  const holds = ([offset, length]: [number, number]) => {
    const days = daysUpTo(addDays('2020-01-01', offset), length);
    return [periodBefore(days), yearBefore(days)!].every(
      (other) => lengthOf(other) === length && other.endDate < days.startDate,
    );
  };
  fc.assert(fc.property(periods, holds), { seed: 1, examples: [[[365, 366]]] });
  expect(yearBefore(daysUpTo('2026-01-01', 500))).toBeNull();
});

test('nothing grows from nothing', () => {
  expect([growth(5, 0), growth(5, null), growth(null, 5), growth(0, 5), growth(15, 10)]).toEqual([
    null,
    null,
    null,
    -1,
    0.5,
  ]);
});
