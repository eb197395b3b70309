import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { App, AppInput } from '@/lib/contract/menu-admin';
import { nameOf } from '../user-menus';
import { liveMenus, ownName } from './tree';

export async function listApps(db: Db, t: Translate): Promise<App[]> {
  const menus = await liveMenus(db);
  const apps = await db
    .selectFrom('apps')
    .selectAll()
    .where('status', '<>', 'deleted')
    .orderBy('sort')
    .orderBy('code')
    .execute();
  return apps.map((app) => ({
    ...{ id: app.code, code: app.code, name: nameOf(app, t), sort: app.sort, active: app.isDefault ? 'Y' : 'N' },
    menus: menus.filter(({ application }) => application === app.code).length,
  }));
}

export async function findApp(db: Db, t: Translate, id: string): Promise<App> {
  const app = (await listApps(db, t)).find((candidate) => candidate.id === id);
  if (!app) throw new Failure('notFound');
  return app;
}

function requireFreeName(others: App[], name: string): void {
  if (others.some((app) => app.name === name)) throw new Failure('conflict', { key: 'errors.menuNameTaken' }, 'name');
}

export async function addApp(tx: Db, t: Translate, input: AppInput & { code: string }): Promise<void> {
  const apps = await listApps(tx, t);
  if (apps.some(({ code }) => code === input.code))
    throw new Failure('conflict', { key: 'errors.menuCodeTaken' }, 'code');
  requireFreeName(apps, input.name);
  const row = { ...input, nameKey: null, isDefault: 0, status: 'on' } as const;
  // A deleted application's row is still there.
  await tx
    .insertInto('apps')
    .values(row)
    .onConflict((conflict) => conflict.column('code').doUpdateSet(row))
    .execute();
}

export async function editApp(tx: Db, t: Translate, { id, name, sort }: AppInput & { id: string }): Promise<void> {
  await findApp(tx, t, id);
  requireFreeName(
    (await listApps(tx, t)).filter((app) => app.id !== id),
    name,
  );
  const old = await tx.selectFrom('apps').select('nameKey').where('code', '=', id).executeTakeFirstOrThrow();
  await tx
    .updateTable('apps')
    .set({ name: ownName(old, name, t), sort })
    .where('code', '=', id)
    .execute();
}

export async function makeDefault(tx: Db, t: Translate, id: string): Promise<void> {
  await findApp(tx, t, id);
  await tx.updateTable('apps').set({ isDefault: 0 }).execute();
  await tx.updateTable('apps').set({ isDefault: 1 }).where('code', '=', id).execute();
}

export async function deleteApp(tx: Db, t: Translate, id: string): Promise<void> {
  const { menus, active } = await findApp(tx, t, id);
  if (menus > 0) throw new Failure('conflict', { key: 'menuAdmin.appHasMenus', values: { menus } });
  if (active === 'Y') throw new Failure('conflict', { key: 'menuAdmin.appIsDefault' });
  await tx.updateTable('apps').set({ status: 'deleted' }).where('code', '=', id).execute();
}
