import { sql } from 'kysely';
import { Labels, Numbering } from '@/lib/backend/platform/core/numbering';
import { PackedTexts, withRoom } from '@/lib/backend/platform/core/packed-texts';
import { textList, tuplesOf } from '@/lib/backend/platform/store/dialect';
import { mirrorOf } from '@/lib/backend/platform/store/mirror';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';

/** The number of no company. */
export const NOBODY = 0;

const COMPANIES_AT_ONCE = 5000;
const COLUMNS = ['id', 'mergedInto', 'parentId', 'operatorId', 'names'];

type Stored = [id: string, mainId: string | null, parentId: string | null, operatorId: string | null, names: string];

interface Ties {
  main: number;
  parent: number;
  operatorId: string | null;
}

/** What the ties come to. The arrays are by a company's number. */
interface Families {
  mains: Int32Array;
  /** The topmost parent of its main record. */
  tops: Int32Array;
  /** Its main record's number in `operatorIds`. */
  operators: Uint8Array;
  operatorIds: Labels;
  /** By main record. */
  merged: Map<number, number[]>;
  branches: Map<number, number[]>;
}

function addTo(lists: Map<number, number[]>, key: number, value: number): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** One of 64 bits for each of a text's Chinese characters. A name that lacks a bit of a word's cannot hold the word. */
export function sketchOf(text: string): [low: number, high: number] {
  let low = 0;
  let high = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const bit = Math.imul(code, 0x9e3779b1) >>> 26;
    if (code < 128) continue;
    if (bit < 32) low |= 1 << bit;
    else high |= 1 << bit;
  }
  return [low, high];
}

/** Every company, in memory and under a number that it keeps for the life of the process. */
export class Directory {
  /** A line each for its name, its other spellings and its initials, in lower case. Empty once it is deleted. */
  names = new PackedTexts();
  /** Two numbers for each company: see `sketchOf`. */
  sketches: Int32Array = new Int32Array();
  /** Only of the few that are merged, branches or an operator's. */
  private ties = new Map<number, Ties>();
  private known: Families | undefined;

  constructor(readonly ids: Numbering) {}

  /** It shares the numbers, and nothing that changes. */
  fork(): Directory {
    const fork = new Directory(this.ids);
    [fork.names, fork.sketches, fork.ties] = [this.names.copy(), this.sketches.slice(), new Map(this.ties)];
    return fork;
  }

  /** Those of `changed` that are not among the rows have been deleted. */
  put(rows: Stored[], changed: string[] = []): void {
    const { ids } = this;
    const gone = new Set(changed.map((id) => ids.find(id)));
    for (const number of gone) this.ties.delete(number);
    for (const [id, mainId, parentId, operatorId, names] of rows) {
      const number = ids.numberOf(id);
      gone.delete(number);
      this.names.set(number, names);
      (this.sketches = withRoom(this.sketches, 2 * ids.length)).set(sketchOf(names), 2 * number);
      if (!mainId && !parentId && !operatorId) continue;
      this.ties.set(number, { main: ids.numberOf(mainId ?? id), parent: ids.numberOf(parentId), operatorId });
    }
    for (const number of gone) this.names.set(number, '');
    this.known = undefined;
  }

  /** All that may count under another company. */
  get tied(): number[] {
    return [...this.ties.keys()];
  }

  get families(): Families {
    if (this.known?.mains.length !== this.ids.length) this.known = this.workOutFamilies();
    return this.known;
  }

  /** These companies, all that were merged with them, and perhaps their branches. */
  familyOf(ids: string[], withBranches = false): number[] {
    const { mains, merged, branches } = this.families;
    const heads = new Set(ids.flatMap((id) => mains[this.ids.find(id)] || []));
    if (withBranches) for (const head of heads) for (const branch of branches.get(head) ?? []) heads.add(branch);
    return [...heads].flatMap((head) => [head, ...(merged.get(head) ?? [])]);
  }

  private workOutFamilies(): Families {
    const mains = new Int32Array(this.ids.length);
    for (let number = 0; number < mains.length; number++) mains[number] = number;
    for (const [number, { main }] of this.ties) mains[number] = main;
    const [merged, branches] = [new Map<number, number[]>(), new Map<number, number[]>()];
    const operators = new Uint8Array(mains.length);
    const operatorIds = new Labels();
    for (const [number, { main, parent }] of this.ties) {
      const above = mains[parent] ?? NOBODY;
      if (main !== number) addTo(merged, main, number);
      else if (above !== NOBODY && above !== number) addTo(branches, above, number);
      operators[number] = operatorIds.numberOf(this.ties.get(main)?.operatorId ?? null);
    }
    // From the top down, so a ring that merges have made cannot trap it.
    const tops = mains.slice();
    const isBranch = new Set([...branches.values()].flat());
    const below = [...branches.keys()].filter((parent) => !isBranch.has(parent));
    for (const parent of below) {
      for (const branch of branches.get(parent) ?? []) {
        tops[branch] = tops[parent] ?? NOBODY;
        below.push(branch);
      }
    }
    for (const [main, others] of merged) for (const other of others) tops[other] = tops[main] ?? NOBODY;
    return { mains, tops, operators, operatorIds, merged, branches };
  }
}

function storedCompanies(db: Db, ids: string[] | { after: string }): Promise<Stored[]> {
  const spellings = sql`(select string_agg(spelt.name, ${'\n'}) from "companySpellings" as spelt
    where spelt."companyId" = companies.id and spelt.name <> companies.name)`;
  const all = db
    .selectFrom('companies')
    .select(['id', 'parentId', 'operatorId', sql`nullif("mainId", id)`.as('mergedInto')])
    .select(sql`lower(name || ${'\n'} || coalesce(${spellings} || ${'\n'}, '') || initials)`.as('names'));
  const picked = Array.isArray(ids)
    ? all.where('id', 'in', textList(db, ids))
    : all.where('id', '>', ids.after).orderBy('id').limit(COMPANIES_AT_ONCE);
  return tuplesOf(db, COLUMNS, picked);
}

const numberings = new WeakMap<Db, Numbering>();

/** The numbers of a store's companies. Given out in the ledger's order, they keep sums in the processor's cache. */
export function numberingOf(store: Db): Numbering {
  const numbering = numberings.get(store) ?? new Numbering();
  numberings.set(store, numbering);
  return numbering;
}

async function readDirectory(db: Db, store: Db): Promise<Directory> {
  const directory = new Directory(numberingOf(store));
  for (let after: string | undefined = ''; after !== undefined;) {
    const some: Stored[] = await storedCompanies(db, { after });
    directory.put(some);
    after = some.length < COMPANIES_AT_ONCE ? undefined : some.at(-1)?.[0];
  }
  directory.names = directory.names.inOrder();
  return directory;
}

async function refresh(db: Db, held: Directory | undefined, changed: string[] | 'all', store: Db): Promise<Directory> {
  if (!held || changed === 'all') return readDirectory(db, store);
  const rows: Stored[] = [];
  for (const ids of inSlices(changed)) rows.push(...(await storedCompanies(db, ids)));
  // In one step, so that nobody counts with half of a change.
  held.put(rows, changed);
  return held;
}

export const directoryOf = mirrorOf('companies', refresh, (directory) => directory.fork());
