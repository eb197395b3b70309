import { stemOf } from '@/lib/backend/records/companies/units';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { distinctBy } from '@/lib/backend/reading/extract/finding';
import { industryOf } from '@/lib/backend/reading/extract/rules/industry';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { CustomerFields } from '@/lib/contract/customers';
import { MOST_ALIASES } from '@/lib/domain/customers';
import { idOfName, regionIn } from './listed';

export type Name = Pick<Schema['customerNames'], 'companyId' | 'name' | 'stem' | 'picked'>;

/** A customer with its names, its own first. */
export type Draft = Omit<Schema['customers'], 'compared' | 'updatedAt'> & { names: Name[] };

export function pickedName({ id, name }: { id: string; name: string }): Name {
  return { companyId: id, name, stem: stemOf(name), picked: 1 };
}

/** `picked` are companies that a user chose. Each stays for as long as its name does. */
export function draftOf(fields: CustomerFields & { managerId: string }, former?: Draft, picked: Name[] = []): Draft {
  const { name, managerId, aliases = [], level = null, note = null } = fields;
  const region = regionIn(fields.region);
  const kept = [...(former?.names ?? []).filter((each) => each.picked), ...picked];
  const named = [name, ...aliases].flatMap((written, at): Name[] => {
    const chosen = kept.filter((each) => each.name === written);
    if (chosen.length > 0) return chosen;
    const companyId = idOfName(written, region, at === 0 ? 'name' : 'aliases');
    return [{ companyId, name: written, stem: stemOf(written), picked: 0 }];
  });
  const base = { id: former?.id ?? newId(), version: (former?.version ?? 0) + 1, name, region, level, note, managerId };
  const subUnits = (fields.subUnits ?? former?.subUnits !== 0) ? 1 : 0;
  return withNames(
    { ...base, subUnits, industry: fields.industry ?? (former ? null : industryOf(name)), names: [] },
    named,
  );
}

export function withNames(draft: Draft, more: Name[]): Draft {
  const names = distinctBy([...draft.names, ...more], ({ companyId }) => companyId);
  if (names.length > MOST_ALIASES + 1)
    throw new Failure(
      'badInput',
      { key: 'customers.errors.tooManyAliases', values: { limit: MOST_ALIASES } },
      'aliases',
    );
  return { ...draft, names };
}

export async function loadDrafts(db: Db, ids: string[]): Promise<Draft[]> {
  const drafts = new Map<string, Draft>();
  for (const some of inSlices([...new Set(ids)])) {
    const rows = await db.selectFrom('customers').selectAll().where('id', 'in', some).execute();
    for (const row of rows) drafts.set(row.id, { ...row, names: [] });
    const names = db.selectFrom('customerNames').selectAll().where('customerId', 'in', some).orderBy('position');
    for (const name of await names.execute()) drafts.get(name.customerId)?.names.push(name);
  }
  return [...drafts.values()];
}
