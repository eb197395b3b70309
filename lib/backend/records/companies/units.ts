import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { beginsWith, textList } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { rememberedRows } from '@/lib/backend/platform/store/memory';
import type { CompanyRole } from '@/lib/contract/companies';
import { identify } from '@/lib/backend/reading/names';

/** A subquery of the companies that some list names. `key` is the list's own row, and `subUnits` a flag. */
export type Seeds = RawBuilder<{ key: string; companyId: string; stem: string | null; subUnits: number }>;

export type Units = RawBuilder<{ key: string; companyId: string }>;

const WHOLE_NAME = /..(?:[局厅]|委员会|政府|大学|学院|[医法]院|检察院|研究院|中心|海关|集团|公司)$/;

/** After a name, these make it a place or another body: 宁波大学园区图书馆, 青岚市中心医院. */
const NOT_A_UNIT = ['城', '园区', '路', '街', '医院', '血站', '小学', '学校', '幼儿园', '卫生院'];

/** What the names of a body's sub-units begin with. Null for a name that is cut short, or that other places use too. */
export function stemOf(written: string): string | null {
  const { name, place } = identify(written, '00');
  if (place !== null || !WHOLE_NAME.test(name)) return null;
  // Notices leave the province out before a city: 宁波市公安局交通警察支队.
  return name.replace(/^.{2,7}?(?:省|自治区)(?=.{2,4}市)/, '');
}

/** Each seed's key with every id that counts as it: merged records and, if wanted, branches and bodies named after it. */
export function unitsOf(db: Db, seeds: Seeds): Units {
  const rest = sql`substr(named.name, length(seeds.stem) + 1)`;
  const isAnother = sql.join(
    NOT_A_UNIT.map((word) => sql`${rest} like ${sql.lit(`${word}%`)}`),
    sql` or `,
  );
  return sql`(with recursive seeds as ${seeds}, family (key, id, "subUnits") as (
      select seeds.key, named."mainId", seeds."subUnits" from seeds join companies as named on named.id = seeds."companyId"
      union
      select seeds.key, named."mainId", seeds."subUnits" from seeds cross join companies as named
      where seeds."subUnits" = 1 and ${beginsWith(db, 'named.name', 'seeds.stem')} and not (${isAnother})
      union
      select family.key, branch.id, family."subUnits" from family
      join companies as parent on parent."mainId" = family.id
      join companies as branch on branch."parentId" = parent.id and branch.id = branch."mainId"
      where family."subUnits" = 1)
    select family.key, unit.id as "companyId" from family cross join companies as unit where unit."mainId" = family.id)`;
}

export async function companyIdsOf(db: Db, units: Units): Promise<string[]> {
  const query = sql<{ companyId: string }>`select distinct "companyId" from ${units} as units`;
  return (await rememberedRows(db, { compile: () => query.compile(db) })).map(({ companyId }) => companyId);
}

/** A subquery of their ids, which are read now: nested in a search, `unitsOf` would overflow SQLite's parser. */
export async function idsIn(db: Db, units: Units): Promise<RawBuilder<string>> {
  return textList(db, await companyIdsOf(db, units));
}

/** Over a row of `notices`. */
export async function namesOneOf(db: Db, wanted: [Units, CompanyRole][]): Promise<RawBuilder<SqlBool>> {
  const mentions = await Promise.all(
    wanted.map(
      async ([units, role]) =>
        sql`select "sortKey" from "noticeCompanies" where role = ${role} and "companyId" in ${await idsIn(db, units)}`,
    ),
  );
  return sql`notices."sortKey" in (${sql.join(mentions, sql` union all `)})`;
}

/** For each key, the day of the latest notice that names one of its companies in the role. */
export async function lastNoticeDays(db: Db, units: Units, role: CompanyRole): Promise<Map<string, string>> {
  const { rows } = await sql<{ key: string; latest: string }>`
    select newest.key, notices."publishedAt" as latest from (
      select units.key, max((select max("sortKey") from "noticeCompanies" as mention
        where mention."companyId" = units."companyId" and mention.role = ${role})) as "sortKey"
      from ${units} as units group by units.key) as newest
    join notices on notices."sortKey" = newest."sortKey"`.execute(db);
  return new Map(rows.map(({ key, latest }) => [key, latest.slice(0, 10)]));
}
