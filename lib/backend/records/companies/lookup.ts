import { pageInOrder } from '@/lib/backend/platform/core/ranks';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { CompanyRef } from '@/lib/contract/companies';
import type { Resolution } from '@/lib/contract/statistics';
import { directoryOf, type Directory } from './directory';
import { refOf } from './find';
import { companiesLike, companiesMatching } from './matching';
import { companiesNamed } from './named';

const SUGGESTED = 10;

/** Those that `rank` puts lowest, and of them the shortest names: parents stand before their branches. */
async function firstOf(
  db: Db,
  { ids, names }: Directory,
  found: number[],
  rank: (company: number) => number,
): Promise<CompanyRef[]> {
  const places = new Int32Array(ids.length);
  for (const company of found) places[company] = rank(company) * 1000 + names.indexOf(company, '\n');
  const order = (a: number, b: number): number =>
    (places[a] ?? 0) - (places[b] ?? 0) || names.compare(a, b) || ids.compare(a, b);
  const first = pageInOrder(found, order, 0, SUGGESTED).map((company) => ids.at(company));
  if (first.length === 0) return [];
  const companies = await db.selectFrom('companies').select(['id', 'name', 'place']).where('id', 'in', first).execute();
  return companies.sort((a, b) => first.indexOf(a.id) - first.indexOf(b.id)).map(refOf);
}

export async function suggestCompanies(db: Db, typed: string): Promise<CompanyRef[]> {
  const directory = await directoryOf(db);
  const letters = typed.toLowerCase().replace(/[^a-z0-9]/g, '');
  const [{ names }, start] = [directory, `\n${letters}`];
  const initialsFirst = (company: number): number => {
    let at = letters ? names.indexOf(company, start) : -1;
    // The initials are the last line.
    while (at >= 0 && names.indexOf(company, '\n', at + 1) >= 0) at = names.indexOf(company, start, at + 1);
    return at < 0 ? 1 : 0;
  };
  return firstOf(db, directory, companiesMatching(directory, typed), initialsFirst);
}

async function nearestCompanies(db: Db, name: string): Promise<CompanyRef[]> {
  const directory = await directoryOf(db);
  const shared = companiesLike(directory, name);
  return firstOf(db, directory, [...shared.keys()], (company) => -(shared.get(company) ?? 0));
}

/** An id that no longer exists is passed over, so that an old link still finds its company by name. */
export async function resolveName(db: Db, asked: { name: string; id?: string; region?: string }): Promise<Resolution> {
  const { name, id = '', region = null } = asked;
  const mainId = db.selectFrom('companies').select('mainId').where('id', '=', id);
  const byId = await db.selectFrom('companies').select(['id', 'name', 'place']).where('id', '=', mainId).execute();
  const companies = byId.length > 0 ? byId.map(refOf) : await companiesNamed(db, name, region);
  if (companies.length > 0) return { companies, suggestions: [] };
  const containing = await suggestCompanies(db, name);
  return { companies, suggestions: containing.length > 0 ? containing : await nearestCompanies(db, name) };
}
