import { defineSweep } from '@/lib/backend/records/sweeps/job';
import { noteChanges } from '@/lib/backend/platform/store/mirror';
import { loadOperatorRules } from './rules';

const COMPANIES_A_STEP = 2000;

/** Sorts every company into the operator groups again. */
export const regroupSweep = defineSweep('regroupCompanies', 'companies', async (tx, cursor) => {
  const operatorOf = await loadOperatorRules(tx);
  const companies = await tx
    .selectFrom('companies')
    .select(['id', 'name', 'operatorId'])
    .where('id', '>', cursor ?? '')
    .orderBy('id')
    .limit(COMPANIES_A_STEP)
    .execute();
  for (const { id, name, operatorId: before } of companies) {
    const operatorId = operatorOf(name);
    if (operatorId === before) continue;
    await tx.updateTable('companies').set({ operatorId }).where('id', '=', id).execute();
    await noteChanges(tx, 'companies', [id]);
  }
  return companies.map(({ id }) => id);
});
