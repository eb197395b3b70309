import fc from 'fast-check';
import iconv from 'iconv-lite';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { fileInMemory } from '@/lib/backend/formats/uploads/file';
import { readSheet } from '@/lib/backend/formats/tables';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { TestUser } from '@/lib/backend/testing/workbench';
import { personIn, USER_SHEET } from './row';

function upload(user: TestUser, content: string | Buffer, name = '名单.csv') {
  const form = new FormData();
  form.append('file', new File([content as BlobPart], name));
  return user.send('POST /sysUser/import', form);
}

const exported = async (user: TestUser) => Buffer.from(await (await user.request('/sysUser/export')).arrayBuffer());

describeOnBothDatabases('a sheet of users', (dialect) => {
  const { workbench, admin, logIn } = sharedWorkbench(dialect);
  const find = async (searchValue: string) => (await admin.call('GET /sysUser/page', { searchValue })).rows;
  let east: string;

  beforeAll(async () => {
    const add = async (name: string, parentId = 'root') =>
      (await admin.call('POST /sysOrg/add', { name, parentId })).id;
    east = await add('东区');
    for (const parentId of [east, await add('西区')]) await add('一组', parentId);
    await admin.call('POST /sysPos/add', { name: '客户经理' });
  });

  test('is read as people save it, and each newcomer gets their own first password', async () => {
    const lines = [
      '政企部通讯录',
      '序号,员工姓名,手机号码,工号,所属部门,岗位,角色,状态',
      '1,顾言,+86 135 0000 0001,007,本公司/东区/一组,客户经理,销售、Manager,在职',
      '2,=许诺,１３５０００００００２,,,无,,',
      '3,旧人,13500000003,,,,,已离职',
      `4,已有,${admin.phone},,,,,`,
    ];
    const { data } = await upload(admin, iconv.encode(lines.join('\r\n'), 'gbk'));
    expect(data).toMatchObject({ added: [{ name: '顾言' }, { name: '=许诺' }], skipped: 2 });
    expect(data.report).toContain(`'=许诺\t13500000002\t${data.added[1]!.password}`);
    expect(await find('135000000')).toHaveLength(2);
    expect(await find('顾言')).toMatchObject([
      {
        staffNo: '007',
        organisation: { name: '东区 / 一组' },
        positions: [{ name: '客户经理' }],
        roles: [{ id: 'manager' }, { id: 'sales' }],
      },
    ]);
    expect((await logIn('13500000001', data.added[0]!.password)).data.companyUser.mustChangePassword).toBe(true);
    expect((await logIn('13500000002', data.added[0]!.password)).success).toBe(false);
  });

  test('with bad rows adds nobody, and names each row and its fault', async () => {
    const lines = [
      '姓名,手机号,部门,角色',
      '好,13400000001,,',
      '甲,1.34E+10,,',
      '乙,13400000003,一组,',
      '丙,13400000004,,老板',
      '丁,13400000001,,',
    ];
    expect((await upload(admin, lines.join('\n'))).fields?.file?.split('\n').slice(1)).toEqual([
      expect.stringMatching(/^第 3 行.*1\.34E\+10/),
      expect.stringMatching(/^第 4 行.*多个部门/),
      expect.stringMatching(/^第 5 行.*老板/),
      expect.stringMatching(/^第 6 行.*第 2 行/),
    ]);
    expect(await find('134000000')).toEqual([]);
  });

  test('grants no more than its uploader holds', async () => {
    await workbench.db.insertInto('rolePermissions').values({ roleId: 'manager', permission: 'user:import' }).execute();
    const manager = await workbench.signIn('manager', east);
    expect((await upload(manager, '姓名,手机号,角色\n甲,13300000001,\n乙,13300000002,管理员')).message).toContain(
      '第 3 行',
    );
    expect((await upload(manager, '姓名,手机号,部门\n甲,13300000001,西区')).message).toContain('西区');
    expect(await find('133000000')).toEqual([]);
  });

  test('is exported within the data scope, and can be imported again', async () => {
    const names = [];
    const file = fileInMemory('用户.xlsx', await exported(await workbench.signIn('manager', east)));
    for await (const { values } of readSheet(file, USER_SHEET)) names.push(values.name);
    expect(names.sort()).toEqual(['用户2', '用户3', '顾言']);
    expect((await upload(admin, await exported(admin), '用户.xlsx')).data).toMatchObject({ added: [], skipped: 5 });
  });
});

test('a phone is the same however a sheet spells it', () => {
  const choices = { roles: [], organisations: [], positions: [], ownOrganisationId: '' };
  const blank = { staffNo: '', organisation: '', position: '', role: '', status: '' };
  const spelling = fc.tuple(
    fc.constantFrom('', "'", '+86 ', '0086-'),
    fc.constantFrom('', ' ', '-', ','),
    fc.constantFrom('', '.0', '.00'),
  );
  fc.assert(
    fc.property(fc.stringMatching(/^1\d{10}$/), spelling, (phone, [before, gap, after]) => {
      const typed = before + phone.replace(/(\d{3})(\d{4})/, `$1${gap}$2${gap}`) + after;
      expect(personIn({ line: 2, values: { ...blank, name: '甲', phone: typed } }, choices).phone).toBe(phone);
    }),
    { seed: 1 },
  );
});
