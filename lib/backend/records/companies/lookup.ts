import { sql, type RawBuilder } from 'kysely';
import { contains } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { CompanyRef } from '@/lib/contract/companies';
import type { Resolution } from '@/lib/contract/statistics';
import { refOf } from './find';
import { companyIdOf } from '@/lib/backend/reading/names';
import { printedName, tidyName } from '@/lib/backend/reading/names/tidy';
import { companiesNamed } from './named';

const SUGGESTED = 10;
const MOST_WORDS = 5;
const MOST_PAIRS = 20;

/** A subquery of the main records that have each typed word in one of their names, or in its pinyin initials. */
export function companiesMatching(db: Db, typed: string): RawBuilder<string> {
  const words = typed.normalize('NFKC').trim().split(/\s+/).slice(0, MOST_WORDS);
  const conditions = words.map((word) => {
    const inInitials = /^[a-z0-9]+$/i.test(word) ? sql`or ${contains(db, 'named.initials', word)}` : sql``;
    return sql`(${contains(db, 'named.name', printedName(tidyName(word)) || word)} ${inInitials}
      or named.id in (select "companyId" from "companySpellings" as spelt where ${contains(db, 'spelt.name', word)}))`;
  });
  return sql`(select named."mainId" from companies as named
    where named.id = ${companyIdOf(typed, null) ?? ''} or (${sql.join(conditions, sql` and `)}))`;
}

/** The shortest names come first: they are nearest to what was typed, and parents stand before their branches. */
export async function suggestCompanies(db: Db, typed: string): Promise<CompanyRef[]> {
  const beginning = `${typed.toLowerCase().replace(/[^a-z0-9]/g, '') || '-'}%`;
  const companies = await db
    .selectFrom('companies')
    .select(['id', 'name', 'place'])
    .where('id', 'in', companiesMatching(db, typed))
    .orderBy(sql`case when initials like ${beginning} then 0 else 1 end, length(name), name, id`)
    .limit(SUGGESTED)
    .execute();
  return companies.map(refOf);
}

/** Those that share at least half of the name's pairs of characters, its legal form aside. */
async function companiesLike(db: Db, name: string): Promise<CompanyRef[]> {
  const characters = [...tidyName(name).replace(/(?:股份)?(?:有限)?(?:责任)?公司|[()]/g, '')];
  const pairs = [...new Set(characters.slice(1).map((second, at) => characters[at] + second))].slice(0, MOST_PAIRS);
  if (pairs.length === 0) return [];
  const hits = pairs.map((pair) => sql`case when ${contains(db, 'name', pair)} then 1 else 0 end`);
  const shared = sql<number>`(${sql.join(hits, sql` + `)})`;
  const companies = await db
    .selectFrom('companies')
    .select(['id', 'name', 'place'])
    .whereRef('id', '=', 'mainId')
    .where(shared, '>=', Math.ceil(pairs.length / 2))
    .orderBy(sql`${shared} desc, length(name), id`)
    .limit(SUGGESTED)
    .execute();
  return companies.map(refOf);
}

/** An id that no longer exists is passed over, so that an old link still finds its company by name. */
export async function resolveName(db: Db, asked: { name: string; id?: string; region?: string }): Promise<Resolution> {
  const { name, id = '', region = null } = asked;
  const mainId = db.selectFrom('companies').select('mainId').where('id', '=', id);
  const byId = await db.selectFrom('companies').select(['id', 'name', 'place']).where('id', '=', mainId).execute();
  const companies = byId.length > 0 ? byId.map(refOf) : await companiesNamed(db, name, region);
  if (companies.length > 0) return { companies, suggestions: [] };
  const containing = await suggestCompanies(db, name);
  return { companies, suggestions: containing.length > 0 ? containing : await companiesLike(db, name) };
}
