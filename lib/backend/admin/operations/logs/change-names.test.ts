import type { z } from 'zod';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { contract } from '@/lib/contract';
import type { Call } from '@/lib/contract/call';
import { namedChange } from './change-names';
import { changesBetween, detailBeside } from './changes';

const t = translatorFor('zh-CN');

const fieldsOf = (schema: unknown): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries((schema as z.ZodObject).shape ?? {}).map(([name, field]) => [
      name,
      name === 'role' ? fieldsOf(field) : 'x',
    ]),
  );

test('every field that the log can show has a Chinese name', () => {
  const fields = Object.entries<Call>(contract).flatMap(([route, { logged }]) => {
    const detail = logged && !route.startsWith('GET') && detailBeside(route);
    return detail ? changesBetween({}, fieldsOf(contract[detail].output)).map((change) => namedChange(change, t)) : [];
  });
  expect(fields.length).toBeGreaterThan(100);
  expect([...new Set(fields.map(({ field }) => field))].filter((field) => /^[a-z]\w*$/.test(field))).toEqual([]);
});

test('codes and switches are worded, and what people typed is left alone', () => {
  const changes = changesBetween(
    { stage: 'watching', subUnits: false, name: 'won', version: 1 },
    { stage: 'won', subUnits: true, name: 'lost', version: 2, publishedAt: Date.UTC(2026, 4, 10, 1) },
  );
  expect(changes.map((change) => Object.values(namedChange(change, t)))).toEqual([
    ['阶段', t('pursuits.stages.watching'), t('pursuits.stages.won')],
    ['含下属单位', '否', '是'],
    ['名称', 'won', 'lost'],
    ['发布时间', null, '2026-05-10 09:00:00'],
  ]);
});

test("a role's changes are those of the role, not of what could be granted", () => {
  const role = (permissions: string[]) => ({ role: { name: '售前', permissions }, grantable: { permissions } });
  expect(changesBetween(role([]), role(['notice:query']))).toEqual([
    { field: 'permissions', before: null, after: 'notice:query' },
  ]);
});

test('a channel is shown by its label', () => {
  expect(changesBetween({}, { channels: [{ id: 'bell', label: '站内提醒' }] })).toMatchObject([{ after: '站内提醒' }]);
});
