import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import type { TestWorkbench } from '@/lib/backend/testing/workbench';
import { contract, type Route } from '@/lib/contract';
import type { Call } from '@/lib/contract/call';
import { sharedWorkbench } from './testing/suite';

const calls = Object.entries(contract) as [Route, Call][];
const guarded = calls.filter(([, { access }]) => access !== 'public');

/** The calls that are not refused with this code. */
async function letThrough(client: TestWorkbench['visitor'], tried: typeof calls, code: number) {
  const routes: Route[] = [];
  for (const [route] of tried) if ((await client.send(route)).code !== code) routes.push(route);
  return routes;
}

describeOnBothDatabases('every call of the contract', (dialect) => {
  const { workbench } = sharedWorkbench(dialect);

  test('refuses a visitor and a made-up token, unless it is public', async () => {
    expect(guarded.length).toBeGreaterThan(30);
    expect(await letThrough(workbench.visitor, guarded, 401)).toEqual([]);
    expect(await letThrough(workbench.clientFor('made-up'), guarded, 1011006)).toEqual([]);
  });

  test('refuses a user who holds every permission but its own', async () => {
    const { db } = workbench;
    await db.insertInto('roles').values({ id: 'almost', name: '几乎全部', dataScope: 'all' }).execute();
    const user = await workbench.signIn('almost');
    const permissions = (await db.selectFrom('permissions').select('code').execute()).map(({ code }) => code);
    const grant = (permission: string) => ({ roleId: 'almost', permission });
    await db.insertInto('rolePermissions').values(permissions.map(grant)).execute();
    for (const missing of permissions) {
      await db.deleteFrom('rolePermissions').where('roleId', '=', 'almost').where('permission', '=', missing).execute();
      expect(
        await letThrough(
          user,
          calls.filter(([, { access }]) => access === missing),
          1013002,
        ),
      ).toEqual([]);
      await db.insertInto('rolePermissions').values(grant(missing)).execute();
    }
  });

  test('refuses an administrator who must change their password, unless it serves the change', async () => {
    const user = await workbench.signIn();
    await workbench.db.updateTable('users').set({ mustChangePassword: 1 }).where('id', '=', user.userId).execute();
    const others = guarded.filter(([, call]) => !call.beforePasswordChange);
    expect(await letThrough(user, others, 1011010)).toEqual([]);
    expect(guarded.filter(([, call]) => call.beforePasswordChange && call.access !== 'signedIn')).toEqual([]);
    expect((await user.call('GET /workbenches/companyUser/userInfo')).companyUser.mustChangePassword).toBe(true);
  });
});
