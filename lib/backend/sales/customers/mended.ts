import { likeness, pairsIn } from '@/lib/backend/reading/names/pairs';
import { lettersOf } from '@/lib/backend/reading/names/same';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Draft } from './draft';

const RESPELT = 0.4;

/** Whether one name was put right into the other, and not replaced by another company's. */
export function isRespelt(before: string, after: string): boolean {
  return likeness(pairsIn(lettersOf(before)), pairsIn(lettersOf(after))) >= RESPELT;
}

export async function noteMendedNames(tx: Db, former: Draft, { id, names }: Draft): Promise<void> {
  const isIn = (draft: Pick<Draft, 'names'>, companyId: string): boolean =>
    draft.names.some((name) => name.companyId === companyId);
  const typed = names.filter(({ companyId }, at) => at === 0 || !isIn(former, companyId));
  const mended = former.names.filter(
    ({ companyId, name }) => !isIn({ names }, companyId) && typed.some((now) => isRespelt(name, now.name)),
  );
  if (mended.length === 0) return;
  await tx
    .insertInto('mendedCustomerNames')
    .values(mended.map(({ companyId }) => ({ companyId, customerId: id })))
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet({ customerId: id }))
    .execute();
}

/** The customer that each of these names was mended in. */
export async function mendedAmong(db: Db, companyIds: string[]): Promise<Map<string, string>> {
  const mended = new Map<string, string>();
  for (const ids of inSlices(companyIds)) {
    const rows = await db.selectFrom('mendedCustomerNames').selectAll().where('companyId', 'in', ids).execute();
    for (const { companyId, customerId } of rows) mended.set(companyId, customerId);
  }
  return mended;
}
