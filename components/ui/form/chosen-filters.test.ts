import { toQuery } from '@/lib/domain/route';
import { chosenFilters } from './chosen-filters';
import type { FieldSpec } from './types';

const options = (...labels: string[]) => labels.map((label, value) => ({ value, label }));
const FIELDS: FieldSpec[] = [
  { name: 'line', label: '产品线', kind: 'select', options: options('全部', '云') },
  { name: 'region', label: '地区', kind: 'multi', options: options('浙江', '江苏') },
  { name: 'open', label: '仍可投标', kind: 'checkbox' },
  { name: 'min', label: '最低金额', kind: 'number' },
];

test('each condition is named, and can be taken off alone, back on the first page', () => {
  const chosen = chosenFilters(FIELDS, { keyword: 'x', pageNo: '3', region: ['0,1', '99'], open: 'true' });
  expect(chosen.map(({ label, without }) => [label, toQuery(without)])).toEqual([
    ['浙江', toQuery({ keyword: 'x', region: ['1', '99'], open: true })],
    ['江苏', toQuery({ keyword: 'x', region: ['0', '99'], open: true })],
    ['地区 99', toQuery({ keyword: 'x', region: ['0', '1'], open: true })],
    ['仍可投标', toQuery({ keyword: 'x', region: ['0,1', '99'] })],
  ]);
});

test('what applies anyway is no condition', () => {
  expect(chosenFilters(FIELDS, { line: '0', open: 'false', min: '' })).toEqual([]);
  expect(chosenFilters(FIELDS, { line: '1', min: '0' }).map(({ label }) => label)).toEqual(['产品线 云', '最低金额 0']);
});
