import { sql } from 'kysely';
import { findMain } from '@/lib/backend/records/companies/find';
import { KEYS } from '@/lib/backend/analysis/statistics/dimensions';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { namesOf, type Namer } from '@/lib/backend/analysis/statistics/names';
import { TOTALS } from '@/lib/backend/analysis/statistics/totals';
import type { RegionFigures, TieFilter } from '@/lib/contract/graph';
import { LOT, scopeOf, tieRows } from './tie-rows';

/** Where a company's shared lots are, one level under `place`. */
export async function regionsOfTies(context: Reader & Namer, query: TieFilter): Promise<RegionFigures[]> {
  const { db, now, t } = context;
  await findMain(db, query.companyId);
  const by = !query.place ? 'province' : query.place.length === 2 ? 'city' : 'county';
  const code = sql`coalesce(${KEYS[by]}, '')`;
  const { rows } = await sql<Omit<RegionFigures, 'name'>>`
    with ties as ${tieRows(scopeOf(query, now))},
      lots as (select ${code} as code, ${sql.join(TOTALS)}
        from (select distinct ${LOT} from ties as ledger) as ledger group by 1),
      others as (select ${code} as code, count(distinct "otherId") as companies from ties as ledger group by 1)
    select * from lots join others using (code) order by amount desc nulls last, code`.execute(db);
  const nameOf = await namesOf(context, by, []);
  return rows.map((row) => ({
    ...row,
    code: row.code || null,
    name: row.code ? nameOf(row.code) : t('statistics.notKnown'),
  }));
}
