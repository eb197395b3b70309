import type { RawBuilder } from 'kysely';
import { textList, tuplesOf } from '@/lib/backend/platform/store/dialect';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Db } from '@/lib/backend/platform/store/schema';
import { noticesMatching } from '@/lib/backend/platform/store/search-index';
import type { SearchTerms } from '@/lib/domain/search-syntax';
import { PROJECT } from './ledger';
import { marksOf, withRows, type Lots } from './lots';

const SIEVE = 2 ** 20;

const projectsHolding = remembered(async (db, terms: SearchTerms) => {
  const hits = noticesMatching(db, terms).query.select(PROJECT.as('start'));
  return (await tuplesOf<[string]>(db, ['start'], hits)).map(([start]) => parseInt(start, 16));
});

/** Gives what picks from any lots those of the projects that hold some words, or with `isAmong` off, all others. */
export async function projectTest(db: Db, terms: SearchTerms): Promise<(lots: Lots, isAmong?: boolean) => Lots> {
  const projects = await projectsHolding(db, terms);
  // Most lots are told apart by one look at a bit, without a search among the projects.
  const maybe = marksOf(
    projects.map((project) => project % SIEVE),
    SIEVE,
  );
  const known = new Set(projects);
  return (lots, isAmong = true) => {
    const { project } = lots.held.columns;
    const isKnown = (own: number): boolean => maybe[own % SIEVE] === 1 && known.has(own);
    return withRows(
      lots,
      lots.rows.filter((row) => isKnown(project[row] ?? 0) === isAmong),
    );
  };
}

/** Some rows' projects, as a list of what `PROJECT` gives. */
export function projectsOf(db: Db, { held }: Lots, rows: number[]): RawBuilder<string> {
  return textList(
    db,
    rows.map((row) => (held.columns.project[row] ?? 0).toString(16).padStart(13, '0')),
  );
}
