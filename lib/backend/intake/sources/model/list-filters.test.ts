import { listFilters } from './list-filters';

const all = { byDate: true, byRegion: true, byKeyword: true };
const range = { from: '2026-02-20', to: '2026-03-09' };

test('a long range is cut into windows that neither overlap nor leave a gap', () => {
  expect(listFilters({ ...all, longestDays: 7 }, range)).toEqual([
    { from: '2026-03-03', to: '2026-03-09' },
    { from: '2026-02-24', to: '2026-03-02' },
    { from: '2026-02-20', to: '2026-02-23' },
  ]);
  expect(listFilters(all, range)).toEqual([range]);
});

test('a province brings the cities that are listed apart from it', () => {
  const filters = listFilters({ ...all, citiesApart: ['3302', '4403'] }, { regions: ['44', '330205', '3201', '3205'] });
  expect(filters.map(({ region }) => region)).toEqual(['44', '4403', '3302', '32']);
});

test('a portal without filters is read once', () => {
  expect(listFilters({ ...all, byDate: false, byRegion: false }, { ...range, regions: ['44', '33'] })).toEqual([{}]);
});
