import { sql } from 'kysely';
import { inScope } from '@/lib/backend/access/scope';
import { findMain } from '@/lib/backend/records/companies/find';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import { activeHolder, findColleagues } from '@/lib/backend/sales/pursuits/people';
import type { CustomerFields, Manager } from '@/lib/contract/customers';
import { draftOf, loadDrafts, pickedName, type Draft, type Name } from './draft';
import { checkFree, companyIdsOf, holdersOf } from './holders';
import { noteMendedNames } from './mended';
import { isVisibleTo } from './units';
import { writeDrafts } from './write';

// Each of these runs inside `changeList`, with its transaction as the context's `db`.

export function managersFor({ db, actor }: ActorContext): Promise<Manager[]> {
  return findColleagues(db, actor, sql`${activeHolder('customer:query')} and ${inScope(actor, 'users.id')}`);
}

export async function requireDrafts({ db, actor }: ActorContext, ids: string[]): Promise<[Draft, ...Draft[]]> {
  const visible = await db
    .selectFrom('customers')
    .select('id')
    .where('id', 'in', ids)
    .where(isVisibleTo(actor))
    .execute();
  const [first, ...rest] = visible.length === new Set(ids).size ? await loadDrafts(db, ids) : [];
  if (!first) throw new Failure('notFound', { key: 'customers.errors.notFound' });
  return [first, ...rest];
}

export async function addCustomer(
  context: ActorContext,
  fields: CustomerFields,
  picked?: Name,
): Promise<{ id: string }> {
  const draft = draftOf(
    { ...fields, managerId: fields.managerId ?? context.actor.userId },
    undefined,
    picked && [picked],
  );
  await save(context, draft);
  return { id: draft.id };
}

export async function addCompany(
  context: ActorContext,
  fields: CustomerFields,
  companyId: string,
): Promise<{ id: string }> {
  const company = await findMain(context.db, companyId);
  const { name, place } = company;
  return addCustomer(context, { ...fields, name, region: fields.region ?? place ?? undefined }, pickedName(company));
}

export async function editCustomer(
  context: ActorContext,
  edit: CustomerFields & { id: string; version: number },
): Promise<void> {
  const [former] = await requireDrafts(context, [edit.id]);
  if (former.version !== edit.version) throw new Failure('conflict', { key: 'customers.errors.changed' });
  await save(context, draftOf({ ...edit, managerId: edit.managerId ?? former.managerId }, former), former);
}

export async function assignCustomers(context: ActorContext, ids: string[], managerId: string): Promise<void> {
  const moved = (await requireDrafts(context, ids)).filter((draft) => draft.managerId !== managerId);
  await checkManager(context, managerId);
  const drafts = moved.map((draft) => ({ ...draft, managerId, version: draft.version + 1 }));
  await writeDrafts(context.db, drafts, context.now);
  await tellNewManagers(context, drafts);
}

export async function save(context: ActorContext, draft: Draft, former?: Draft): Promise<void> {
  const isHanded = draft.managerId !== former?.managerId;
  if (isHanded) await checkManager(context, draft.managerId);
  // Staff may have merged two customers' companies since, which must not lock either against edits.
  const had = new Set(companyIdsOf(former ? [former] : []));
  checkFree(
    draft,
    await holdersOf(
      context.db,
      companyIdsOf([draft]).filter((id) => !had.has(id)),
    ),
  );
  await writeDrafts(context.db, [draft], context.now);
  if (former) await noteMendedNames(context.db, former, draft);
  if (isHanded) await tellNewManagers(context, [draft]);
}

export async function tellNewManagers({ db, actor, now }: ActorContext, handed: Draft[]): Promise<void> {
  for (const managerId of new Set(handed.map((draft) => draft.managerId))) {
    if (managerId === actor.userId) continue;
    const own = handed.filter((draft) => draft.managerId === managerId);
    const title = {
      key: 'customers.news.handed',
      values: { by: actor.name, name: own[0]?.name ?? '', count: own.length },
    } as const;
    await notify(
      db,
      { kind: 'customerHanded', to: [managerId], title, link: '/customerEdit?sortField=updatedAt' },
      now,
    );
  }
}

async function checkManager(context: ActorContext, managerId: string): Promise<void> {
  if ((await managersFor(context)).some(({ id }) => id === managerId)) return;
  throw new Failure('badInput', { key: 'customers.errors.manager' }, 'managerId');
}
