import { identify } from '@/lib/backend/reading/names';
import { companiesNamed } from '@/lib/backend/records/companies/named';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers } from '@/lib/backend/access/handler';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { OurCompany, usCalls } from '@/lib/contract/our-company';
import { familyOf } from './ids';

async function list(db: Db): Promise<OurCompany[]> {
  const rows = await db.selectFrom('ourCompanies').selectAll().orderBy('kind').orderBy('name').execute();
  return Promise.all(
    rows.map(async ({ companyId: id, name, kind }) => {
      const family = await familyOf(db, [{ companyId: id, name }]);
      return { id, name, kind, branches: family.length > 0 ? family.length - 1 : null };
    }),
  );
}

/** A company that no notice has named yet is taken too, so that a new workbench can be set up before it collects. */
async function add(db: Db, written: string, kind: OurCompany['kind']): Promise<null> {
  const [known, namesake] = await companiesNamed(db, written, null);
  if (namesake) throw new Failure('badInput', { key: 'us.namesakes' }, 'name');
  const { id, name } = known ?? identify(written, null);
  await db
    .insertInto('ourCompanies')
    .values({ companyId: id, name, kind })
    .onConflict((conflict) => conflict.column('companyId').doUpdateSet({ kind }))
    .execute();
  return null;
}

export const usHandlers: Handlers<typeof usCalls> = {
  'GET /workbenches/ourCompany/list': (_input, { db }) => list(db),

  'POST /workbenches/ourCompany/add': ({ name, kind }, { db }) => add(db, name, kind),

  'POST /workbenches/ourCompany/delete': async ({ id }, { db }) => {
    await db.deleteFrom('ourCompanies').where('companyId', '=', id).execute();
    return null;
  },
};
