import { Failure } from '@/lib/backend/platform/core/failure';
import type { Occasion } from '@/lib/backend/platform/services';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { noteChanges } from '@/lib/backend/platform/store/mirror';
import { applyMerge, createCompanies } from './create';
import { findMain, type Company } from './find';
import { identify } from '@/lib/backend/reading/names';
import { pruneCompanies } from './prune';

type Kind = Schema['companyDecisions']['kind'];

export interface Decider extends Occasion {
  userId: string;
}

export async function mergeCompanies(tx: Db, id: string, intoId: string, decider: Decider): Promise<void> {
  await lockNotices(tx);
  const [company, into] = [await findMain(tx, id), await findMain(tx, intoId)];
  if (company.id === into.id) throw new Failure('conflict', { key: 'companies.alreadyOne' }, 'intoId');
  await record(tx, company.id, 'merge', into, decider);
  await applyMerge(tx, company.id, into.id);
  await announceRegrouping(tx, [company.id, into.id], decider);
}

/** The company stands alone again, and takes with it those that had been merged into it. */
export async function unmergeCompany(tx: Db, id: string, decider: Decider): Promise<void> {
  await lockNotices(tx);
  const company = await tx.selectFrom('companies').selectAll().where('id', '=', id).executeTakeFirst();
  if (!company?.mergedIntoId) throw new Failure('notFound', { key: 'companies.notMerged' });
  const { id: mainId } = await findMain(tx, id);
  const family = await tx.selectFrom('companies').select(['id', 'mergedIntoId']).where('mainId', '=', mainId).execute();
  const leaving = new Set([id]);
  for (const leaver of leaving) for (const other of family) if (other.mergedIntoId === leaver) leaving.add(other.id);
  // The rule that joins namesakes would otherwise join it again.
  if (identify(company.name, company.place).sameAs) await record(tx, id, 'merge', null, decider);
  else await forget(tx, id, 'merge');
  await tx.updateTable('companies').set({ mergedIntoId: null }).where('id', '=', id).execute();
  await tx
    .updateTable('companies')
    .set({ mainId: id })
    .where('id', 'in', [...leaving])
    .execute();
  await noteChanges(tx, 'companies', [...leaving]);
  await pruneCompanies(tx, [company.mergedIntoId]);
  await announceRegrouping(tx, [id, mainId], decider);
}

export async function setParent(tx: Db, id: string, parentId: string | undefined, decider: Decider): Promise<void> {
  await lockNotices(tx);
  const company = await findMain(tx, id);
  const parent = parentId ? await findMain(tx, parentId) : null;
  await record(tx, company.id, 'parent', parent, decider);
  await moveUnder(tx, company, parent?.id ?? null);
}

export async function resetParent(tx: Db, id: string): Promise<void> {
  await lockNotices(tx);
  const company = await findMain(tx, id);
  const { parent } = identify(company.name, company.place);
  await forget(tx, company.id, 'parent');
  await createCompanies(tx, parent ? [parent] : []);
  await moveUnder(tx, company, parent?.id ?? null);
}

async function announceRegrouping(tx: Db, mainIds: string[], occasion: Occasion): Promise<void> {
  for (const derivation of occasion.registry.derivations) await derivation.companiesRegrouped?.(tx, mainIds, occasion);
}

async function moveUnder(tx: Db, company: Company, parentId: string | null): Promise<void> {
  const seen = new Set<string>();
  for (let aboveId = parentId; aboveId && !seen.has(aboveId);) {
    seen.add(aboveId);
    const above = await findMain(tx, aboveId);
    if (above.id === company.id) throw new Failure('conflict', { key: 'companies.ownParent' }, 'parentId');
    aboveId = above.parentId;
  }
  await tx.updateTable('companies').set({ parentId }).where('id', '=', company.id).execute();
  await noteChanges(tx, 'companies', [company.id]);
  if (company.parentId) await pruneCompanies(tx, [company.parentId]);
}

async function record(tx: Db, companyId: string, kind: Kind, other: Company | null, decider: Decider): Promise<void> {
  await forget(tx, companyId, kind);
  const named = other && toJson({ id: other.id, name: other.name, place: other.place });
  await tx
    .insertInto('companyDecisions')
    .values({ companyId, kind, other: named, userId: decider.userId, createdAt: decider.now })
    .execute();
}

async function forget(tx: Db, companyId: string, kind: Kind): Promise<void> {
  await tx.deleteFrom('companyDecisions').where('companyId', '=', companyId).where('kind', '=', kind).execute();
}
