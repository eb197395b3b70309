import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { identify, type Identity } from '@/lib/backend/reading/names';
import { initialsOf } from '@/lib/backend/reading/names/initials';
import { noteChanges } from '@/lib/backend/platform/store/mirror';
import { findMain } from './find';
import { loadOperatorRules } from './operators/rules';
import { insertMany } from '@/lib/backend/platform/store/insert-many';

/** Stores those that are missing, with what staff once decided about them, and the companies that they lean on. */
export async function createCompanies(tx: Db, identities: Identity[]): Promise<void> {
  await createMissing(tx, identities);
  await joinNamesakes(tx, identities);
}

/** Staff's word on a company, whatever it is, stands before the rule. */
async function joinNamesakes(tx: Db, identities: Identity[]): Promise<void> {
  const bodies = new Map(identities.flatMap(({ id, sameAs }) => (sameAs ? [[id, sameAs] as const] : [])));
  if (bodies.size === 0) return;
  const loose = await tx
    .selectFrom('companies')
    .select('id')
    .where('id', 'in', [...bodies.keys()])
    .where('mergedIntoId', 'is', null)
    .where('id', 'not in', tx.selectFrom('companyDecisions').select('companyId'))
    .execute();
  for (const { id } of loose) {
    const body = bodies.get(id);
    if (!body) continue;
    await createMissing(tx, [body]);
    if ((await findMain(tx, body.id)).id !== id) await applyMerge(tx, id, body.id);
  }
}

async function createMissing(tx: Db, identities: Identity[]): Promise<void> {
  const missing = new Map(identities.map((identity) => [identity.id, identity]));
  if (missing.size === 0) return;
  const stored = await tx
    .selectFrom('companies')
    .select('id')
    .where('id', 'in', [...missing.keys()])
    .execute();
  for (const { id } of stored) missing.delete(id);
  if (missing.size === 0) return;

  const decisions = await decisionsAbout(tx, [...missing.keys()]);
  const created = [...missing.values()].map((identity) => {
    const decided = decisions.find(({ companyId, kind }) => companyId === identity.id && kind === 'parent');
    return decided ? { ...identity, parent: decided.other } : identity;
  });
  const operatorOf = await loadOperatorRules(tx);
  const rows = created.map(({ id, name, place, parent }) => ({
    id,
    name,
    place,
    initials: initialsOf(name),
    mainId: id,
    parentId: parent?.id ?? null,
    operatorId: operatorOf(name),
  }));
  await insertMany(tx, 'companies', rows);
  await noteChanges(tx, 'companies', [...missing.keys()]);

  const merges = decisions.flatMap(({ companyId, kind, other }) =>
    kind === 'merge' && other ? { companyId, other } : [],
  );
  await createCompanies(tx, [...created.flatMap(({ parent }) => parent ?? []), ...merges.map(({ other }) => other)]);
  for (const { companyId, other } of merges) await applyMerge(tx, companyId, other.id);
}

/** Points a company, and all that were merged into it, at the other's main record. */
export async function applyMerge(tx: Db, id: string, intoId: string): Promise<void> {
  const { mainId } = await tx
    .selectFrom('companies')
    .select('mainId')
    .where('id', '=', intoId)
    .executeTakeFirstOrThrow();
  await tx.updateTable('companies').set({ mergedIntoId: intoId }).where('id', '=', id).execute();
  const moved = await tx.updateTable('companies').set({ mainId }).where('mainId', '=', id).returning('id').execute();
  await noteChanges(
    tx,
    'companies',
    moved.map((company) => company.id),
  );
}

async function decisionsAbout(
  tx: Db,
  ids: string[],
): Promise<{ companyId: string; kind: 'merge' | 'parent'; other: Identity | null }[]> {
  const rows = await tx.selectFrom('companyDecisions').selectAll().where('companyId', 'in', ids).execute();
  return rows.map(({ companyId, kind, other: json }) => {
    const other = json && fromJson(json);
    return { companyId, kind, other: other ? { ...identify(other.name, other.place), ...other } : null };
  });
}
