import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';

describeOnBothDatabases('departments and positions', (dialect) => {
  const { workbench, admin } = sharedWorkbench(dialect);
  const add = async (name: string, parentId = 'root', sort?: number) =>
    (await admin.call('POST /sysOrg/add', { name, parentId, sort })).id;
  const remove = (...ids: string[]) => admin.send('POST /sysOrg/delete', { ids });
  const paths = async () => (await admin.call('GET /sysOrg/list')).map(({ path }) => path);

  test('the tree is listed in order, moves whole, and refuses cycles and twins', async () => {
    const [east, west] = [await add('东区', 'root', 2), await add('西区', 'root', 1)];
    const team = await add('一组', east);
    expect(await paths()).toEqual(['本公司', '西区', '东区', '东区 / 一组']);
    for (const [id, parentId] of [
      [east, east],
      [east, team],
      ['root', west],
    ]) {
      expect((await admin.send('POST /sysOrg/edit', { id, name: '东区', parentId })).fields?.parentId).toContain(
        '自己或自己的下级',
      );
    }
    expect((await admin.send('POST /sysOrg/add', { name: '东区', parentId: 'root' })).fields).toHaveProperty('name');
    await admin.call('POST /sysOrg/edit', { id: east, name: '东片', parentId: west });
    expect(await paths()).toEqual(['本公司', '西区', '西区 / 东片', '西区 / 东片 / 一组']);
    expect((await remove(west)).message).toContain('下级部门：东片');
    await remove(west, east, team);
    expect(await paths()).toEqual(['本公司']);
    expect((await remove('root')).status).toBe(409);
  });

  test('a department in use is not deleted, and says by what', async () => {
    const [staffed, granted, chosen] = [await add('甲部'), await add('乙部'), await add('丙部')];
    const { userId: id } = await workbench.signIn('sales', staffed);
    await admin.call('POST /sysUser/grantData', { id, organisationIds: [granted] });
    await admin.call('POST /sysRole/grantData', { id: 'readOnly', dataScope: 'chosen', organisationIds: [chosen] });
    expect((await remove(staffed)).message).toContain('员工：用户2');
    expect((await remove(granted)).message).toContain('用户的附加数据范围：用户2');
    expect((await remove(chosen)).message).toContain('角色的数据范围：只读');
  });

  test('a position is unique, finds its holders, and stays while it is held', async () => {
    const { id } = await admin.call('POST /sysPos/add', { name: '客户经理', code: 'AM' });
    expect((await admin.send('POST /sysPos/add', { name: '别名', code: 'AM' })).fields).toHaveProperty('code');
    const person = { name: '沈秋', phone: '13600000001', roleIds: ['sales'] };
    const holder = await admin.call('POST /sysUser/add', { ...person, positionIds: [id] });
    await admin.call('POST /sysPos/edit', { id, name: '高级客户经理', code: 'AM' });
    expect((await admin.call('GET /sysUser/page', { positionId: id })).rows).toMatchObject([
      { name: '沈秋', positions: [{ name: '高级客户经理' }] },
    ]);
    expect((await admin.send('POST /sysPos/delete', { ids: [id] })).message).toContain('员工：沈秋');
    await admin.call('POST /sysUser/edit', { ...person, id: holder.id });
    await admin.call('POST /sysPos/delete', { ids: [id] });
    expect(await admin.call('GET /sysPos/list', {})).toEqual([]);
  });
});
