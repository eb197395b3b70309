import { sql } from 'kysely';
import { Labels, type Numbering } from '@/lib/backend/platform/core/numbering';
import { textList, tuplesOf } from '@/lib/backend/platform/store/dialect';
import { mirrorOf } from '@/lib/backend/platform/store/mirror';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { numberingOf } from '@/lib/backend/records/companies/directory';
import { PARTIES, type Party } from '../dimensions';

// The ledger in memory, a column an array and the days in order. Adding up a year here takes about as long as asking
// the database anything at all.

const DAYS_AT_ONCE = 30;
const LABELLED = ['day', 'region', 'industry', 'method', 'productLines'] as const;
const LARGE = ['amount', 'budget', 'project'] as const;

/** As much of a project's id as a number holds. */
export const PROJECT = sql<string>`substr("projectId", 1, 13)`;

/** The bits of a lot's `state`. */
export const STATE = { sample: 1, known: 2, absurd: 4, budgeted: 8, candidates: 16 } as const;

export type Labelled = (typeof LABELLED)[number];

/** Parties are numbers in the directory. `project` is the start of its id, and a sum that is not known is 0. */
type Columns = Record<Labelled | Party | 'state', Int32Array> & Record<(typeof LARGE)[number], Float64Array>;

const NAMES = [...LABELLED, ...PARTIES, 'state', ...LARGE] as const;

/** A day's rows: from `start` up to `end` of some columns. */
interface Run {
  day: string;
  columns: Columns;
  start: number;
  end: number;
}

export interface HeldLedger {
  columns: Columns;
  runs: Run[];
  labels: Record<Labelled, Labels>;
  /** As `COUNTED_SAMPLE`. */
  countsSample: boolean;
  hasSample: boolean;
  /** Each company's rows as a chain, made when first asked for. -1 ends it. */
  chains: Partial<Record<Party, { first: Int32Array; next: Int32Array }>>;
}

function emptyColumns(size: number): Columns {
  const arrayFor = (name: string): ArrayBufferView =>
    LARGE.some((large) => large === name) ? new Float64Array(size) : new Int32Array(size);
  return Object.fromEntries(NAMES.map((name) => [name, arrayFor(name)])) as Columns;
}

async function readRuns(db: Db, days: string[], labels: HeldLedger['labels'], companies: Numbering): Promise<Run[]> {
  const bit = (name: keyof typeof STATE, condition: string): string =>
    `case when ${condition} then ${STATE[name]} else 0 end`;
  const state = sql.raw(`sample + ${bit('known', 'amount is not null')} + ${bit('absurd', '"absurdAmount" is not null')}
    + ${bit('budgeted', 'amount is not null and budget is not null')} + ${bit('candidates', "basis = 'candidates'")}`);
  const query = db
    .selectFrom('ledger')
    .select([...LABELLED, 'buyerId as buyer', 'winnerId as winner', 'agencyId as agency', 'amount', 'budget'])
    .select([state.as('state'), PROJECT.as('project')])
    .where('day', 'in', textList(db, days))
    .orderBy('day');
  const rows = await tuplesOf<(string | null)[]>(db, [...NAMES], query);
  const columns = emptyColumns(rows.length);
  NAMES.forEach((name, place) => {
    const numbering = name in labels ? labels[name as Labelled] : place < NAMES.indexOf('state') ? companies : null;
    const column = columns[name];
    rows.forEach((row, at) => {
      const value = row[place] ?? null;
      column[at] = numbering
        ? numbering.numberOf(value)
        : name === 'project'
          ? parseInt(value ?? '', 16)
          : Number(value);
    });
  });
  const runs: Run[] = [];
  rows.forEach(([day], at) => {
    const last = runs.at(-1);
    if (last && last.day === day) last.end++;
    else runs.push({ day: day ?? '', columns, start: at, end: at + 1 });
  });
  return runs;
}

function joined(parts: Run[], labels: HeldLedger['labels']): HeldLedger {
  parts.sort((a, b) => (a.day < b.day ? -1 : 1));
  const columns = emptyColumns(parts.reduce((sum, { start, end }) => sum + end - start, 0));
  let size = 0;
  const runs = parts.map(({ day, columns: from, start, end }) => {
    for (const name of NAMES) columns[name].set(from[name].subarray(start, end), size);
    return { day, columns, start: size, end: (size += end - start) };
  });
  const samples = columns.state.reduce((sum, state) => sum + (state & STATE.sample), 0);
  return { columns, runs, labels, countsSample: samples === size, hasSample: samples > 0, chains: {} };
}

const allDays = async (db: Db): Promise<string[]> =>
  (await db.selectFrom('ledger').select('day').distinct().orderBy('day').execute()).map(({ day }) => day);

/** What it gives never changes: a change makes another. */
export const heldLedgerOf = mirrorOf<HeldLedger>('ledger', async (db, held, changed, store) => {
  const companies = numberingOf(store);
  const labels =
    held?.labels ?? (Object.fromEntries(LABELLED.map((name) => [name, new Labels()])) as HeldLedger['labels']);
  const days = new Set(changed === 'all' ? await allDays(db) : changed);
  const runs = held && changed !== 'all' ? held.runs.filter(({ day }) => !days.has(day)) : [];
  for (const some of inSlices([...days], DAYS_AT_ONCE)) runs.push(...(await readRuns(db, some, labels, companies)));
  return joined(runs, labels);
});

export function chainsOf(held: HeldLedger, party: Party, companies: number): { first: Int32Array; next: Int32Array } {
  if (held.chains[party]) return held.chains[party];
  const column = held.columns[party];
  const [first, next] = [new Int32Array(companies).fill(-1), new Int32Array(column.length)];
  for (let row = column.length - 1; row >= 0; row--) {
    const company = column[row] ?? 0;
    next[row] = first[company] ?? -1;
    first[company] = row;
  }
  return (held.chains[party] = { first, next });
}
