import { sql, type RawBuilder } from 'kysely';
import { idsIn, unitsOf } from '@/lib/backend/records/companies/units';
import type { Db } from '@/lib/backend/platform/store/schema';

/** A subquery of every id under which notices name us or our partners, branches included. */
export function ourUnits(db: Db): Promise<RawBuilder<string>> {
  return idsIn(
    db,
    unitsOf(
      db,
      sql`(select kind as key, "companyId", cast(null as text) as stem, 1 as "subUnits" from "ourCompanies")`,
    ),
  );
}

export async function isUsDefined(db: Db): Promise<boolean> {
  return (await db.selectFrom('ourCompanies').select('kind').limit(1).executeTakeFirst()) !== undefined;
}
