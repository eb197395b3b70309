import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { lookUp, withLabels } from '@/lib/domain/dictionaries';
import { messages } from '@/messages';
import { seedDictionaries } from './built-in';
import { labelledTranslator } from './labels';

describeOnBothDatabases('dictionaries', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);
  const entryOf = async (typeId: string, code: string) =>
    (await admin.call('GET /sysDictData/list', { typeId })).find((entry) => entry.code === code)!;
  const choices = (code: string) => admin.call('GET /sysDictType/dropDown', { code });

  test('a new label, order and status reach pages and exports, and outlast a restart', async () => {
    await admin.call('POST /sysDictData/edit', {
      ...(await entryOf('noticeTypes', '302')),
      value: '成交公告',
      sort: 0,
    });
    await admin.call('POST /sysDictData/changeStatus', { id: (await entryOf('noticeTypes', '700')).id, status: 1 });
    await seedDictionaries(workbench.db, 0);
    const offered = await choices('noticeTypes');
    expect([offered[0], offered.length]).toEqual([{ code: '302', value: '成交公告' }, 19]);
    const cache = await admin.call('GET /sysDictType/tree');
    expect(withLabels(messages['zh-CN'], cache).noticeTypes).toMatchObject({ 302: '成交公告', 700: '电子卖场' });
    expect((await labelledTranslator(workbench.db, 'zh-CN'))('noticeTypes.302')).toBe('成交公告');
    expect((await labelledTranslator(workbench.db, 'en'))('noticeTypes.302')).toBe(messages.en.noticeTypes[302]);
  });

  test("a lookup has the specification's two messages", async () => {
    const cache = await admin.call('GET /sysDictType/tree');
    const said = [
      lookUp(null, 'industries', 'health'),
      lookUp(cache, 'nope', 1),
      lookUp(cache, 'industries', 'health'),
    ].map((found) => ('label' in found ? found.label : messages['zh-CN'].dictionaries.lookup[found.problem]));
    expect(said).toEqual(['需重新登录', '无此字典', '医疗卫生']);
  });

  test('what the pages depend on cannot be taken away', async () => {
    const entry = await entryOf('industries', 'health');
    const refused = [
      await admin.send('POST /sysDictType/delete', { id: 'industries' }),
      await admin.send('POST /sysDictType/changeStatus', { id: 'industries', status: 1 }),
      await admin.send('POST /sysDictType/edit', { id: 'industries', code: 'other', name: '行业', sort: 1 }),
      await admin.send('POST /sysDictData/delete', entry),
      await admin.send('POST /sysDictData/edit', { ...entry, code: 'hospital' }),
      await admin.send('POST /sysDictData/add', { ...entry, code: 'space' }),
    ];
    expect(refused.map(({ status }) => status)).toEqual(Array(6).fill(409));
    expect((await admin.send('POST /sysDictData/edit', { ...entry, value: '医{x}' })).fields).toHaveProperty('value');
  });

  test("an administrator's own dictionary, with the wire's codes", async () => {
    const type = { name: '客户等级', code: 'tier', sort: '５' };
    const { id } = await admin.call('POST /sysDictType/add', type);
    await admin.call('POST /sysDictData/add', { typeId: id, code: 'a', value: '<重点>', sort: 1 });
    expect(await choices('tier')).toEqual([{ code: 'a', value: '<重点>' }]);
    expect((await admin.call('GET /sysDictType/page', { code: 'TIE' })).rows).toMatchObject([{ id, sort: 5 }]);
    expect((await admin.send('POST /sysDictType/add', { ...type, name: '别的' })).code).toBe(2014002);
    expect((await admin.send('POST /sysDictType/add', { ...type, code: 'other' })).code).toBe(2014003);
    await admin.call('POST /sysDictType/delete', { id });
    expect(await admin.send('GET /sysDictType/dropDown', { code: 'tier' })).toMatchObject({
      code: 2014001,
      message: '无此字典',
    });
    expect(await admin.call('GET /sysDictData/list', { typeId: id })).toEqual([]);
  });

  test('areas are browsed from the top, and found by name or padded code', async () => {
    const areas = (query: object) => admin.call('GET /sysArea/page', query);
    expect((await areas({})).totalRows).toBe(34);
    expect((await areas({ parentCode: '11' })).rows[0]).toMatchObject({
      fullName: '北京市 / 东城区',
      level: 'county',
      parentCode: '11',
    });
    expect((await areas({ searchValue: '330200' })).rows).toMatchObject([{ shortName: '宁波', children: 10 }]);
  });
});
