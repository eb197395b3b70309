import type { RawBuilder } from 'kysely';
import { textList } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { carrierOffice } from '@/lib/backend/reading/names/carriers';
import { tidyName } from '@/lib/backend/reading/names/tidy';
import { mainIdsOf } from '@/lib/backend/records/companies/families';
import { loadOperatorRules } from '@/lib/backend/records/companies/operators/rules';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { OurCompany } from '@/lib/contract/our-company';

/** 中国广电, and the group company's registered name. The other carriers' are known to `carrierOffice`. */
const BROADNET = /^中国(?:广电|广播电视网络)(?:集团)?(?:有限公司)?$/;

/** The main ids that a listed company stands for: itself, its branches and, for an operator's head, its whole group. */
export async function familyOf(db: Db, listed: { companyId: string; name: string }[]): Promise<string[]> {
  const family = await mainIdsOf(
    db,
    listed.map(({ companyId }) => companyId),
    true,
  );
  const heads = listed.filter(({ name }) => carrierOffice(tidyName(name), null)?.region === '' || BROADNET.test(name));
  if (heads.length === 0) return family;
  const operatorOf = await loadOperatorRules(db);
  const group = await db
    .selectFrom('companies')
    .select('id')
    .where(
      'operatorId',
      'in',
      heads.map(({ name }) => operatorOf(name) ?? ''),
    )
    .whereRef('id', '=', 'mainId')
    .execute();
  return [...new Set([...family, ...group.map(({ id }) => id)])];
}

/** The main ids of all who are us. Every page that speaks of us asks here. */
export const ourIds = remembered(async (db, kind?: OurCompany['kind']): Promise<string[]> => {
  const rows = await db.selectFrom('ourCompanies').selectAll().execute();
  return familyOf(
    db,
    rows.filter((row) => !kind || row.kind === kind),
  );
});

const ourUnitIds = remembered(async (db) => {
  const mainIds = textList(db, await ourIds(db));
  return (await db.selectFrom('companies').select('id').where('mainId', 'in', mainIds).execute()).map(({ id }) => id);
});

/** A subquery of every id under which notices name us or our partners. */
export async function ourUnits(db: Db): Promise<RawBuilder<string>> {
  return textList(db, await ourUnitIds(db));
}

export const isUsDefined = remembered(
  async (db) => (await db.selectFrom('ourCompanies').select('kind').limit(1).executeTakeFirst()) !== undefined,
);
