import { fromJson, type Json } from '@/lib/backend/platform/core/json';
import { Labels, type Keys } from '@/lib/backend/platform/core/numbering';
import { directoryOf, NOBODY, type Directory } from '@/lib/backend/records/companies/directory';
import { rememberedRows } from '@/lib/backend/platform/store/memory';
import type { Dimension, LedgerFilter } from '@/lib/contract/ledger-query';
import { linesIn } from '@/lib/domain/market';
import { fromWan } from '@/lib/domain/money';
import { isParty, PARTIES, REGION_KEYS, type Party } from '../dimensions';
import { daysOfFilter, type Reader } from '../filter';
import { chainsOf, heldLedgerOf, STATE, type HeldLedger, type Labelled } from './ledger';

/** Some rows of the ledger in memory, the earliest first. Use them before the next `await`, since companies move on. */
export interface Lots {
  held: HeldLedger;
  directory: Directory;
  /** The key codes of the product lines that are not deleted. */
  lines: string[];
  rows: Int32Array;
}

export type Split = Dimension | 'day';

/** A row's group is `groups[column[row]]`, and that group's key is `keys.at(group)`. Group 0 is the unknown one. */
export interface Grouping {
  column: Int32Array;
  groups: Int32Array | Uint8Array;
  keys: Keys;
}

type KeyRule = [column: Labelled, keyOf: (text: string, lines: string[]) => string | null];

const itself = (text: string): string => text;

const KEY_RULES: Record<Exclude<Split, Party | 'operator'>, KeyRule> = {
  province: ['region', REGION_KEYS.province],
  city: ['region', REGION_KEYS.city],
  county: ['region', REGION_KEYS.county],
  industry: ['industry', itself],
  method: ['method', itself],
  productLine: [
    'productLines',
    (json, lines) => fromJson(json as Json<string[]>).find((line) => lines.includes(line)) ?? null,
  ],
  year: ['day', (day) => day.slice(0, 4)],
  month: ['day', (day) => day.slice(0, 7)],
  monthOfYear: ['day', (day) => day.slice(5, 7)],
  day: ['day', itself],
};

/** A party is grouped by its main record, or with `branches` by that one's topmost parent. */
export function groupingOf({ held, directory, lines }: Lots, by: Split, branches = false): Grouping {
  const { families } = directory;
  if (by === 'operator') return { column: held.columns.winner, groups: families.operators, keys: families.operatorIds };
  if (by !== 'day' && isParty(by)) {
    return { column: held.columns[by], groups: branches ? families.tops : families.mains, keys: directory.ids };
  }
  const [name, keyOf] = KEY_RULES[by];
  const keys = new Labels();
  const { texts } = held.labels[name];
  const groups = new Int32Array(texts.length);
  texts.forEach((text, at) => (groups[at] = text === null ? 0 : keys.numberOf(keyOf(text, lines))));
  return { column: held.columns[name], groups, keys };
}

/** The rows for whose value in a column `marks` holds anything but 0, or with `isMarked` off, 0. */
export function rowsMarked(
  rows: Int32Array,
  column: Int32Array,
  marks: ArrayLike<number>,
  isMarked = true,
): Int32Array {
  const kept = new Int32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    if ((marks[column[row] ?? 0] !== 0) === isMarked) kept[count++] = row;
  }
  return kept.subarray(0, count);
}

export function marksOf(numbers: Iterable<number>, size: number): Uint8Array {
  const marks = new Uint8Array(size);
  for (const number of numbers) marks[number] = 1;
  return marks;
}

export const statesWhere = (isWanted: (state: number) => boolean): Uint8Array =>
  Uint8Array.from({ length: 2 * STATE.candidates }, (_, state) => Number(isWanted(state)));

const AMOUNTS = {
  known: statesWhere((state) => (state & STATE.known) > 0),
  unknown: statesWhere((state) => (state & (STATE.known | STATE.absurd)) === 0),
  absurd: statesWhere((state) => (state & STATE.absurd) > 0),
  budgeted: statesWhere((state) => (state & STATE.budgeted) > 0),
};
const REAL = statesWhere((state) => (state & STATE.sample) === 0);

/** The rows of the filter's days and companies. Where it names companies, only their own rows are looked at. */
function firstRows({ held, directory }: Lots, filter: LedgerFilter, now: number): Int32Array {
  const { first: firstDay = '', last: lastDay = '9' } = daysOfFilter(filter, now);
  const start = held.runs.find(({ day }) => day >= firstDay)?.start ?? Infinity;
  const end = held.runs.findLast(({ day }) => day <= lastDay)?.end ?? 0;
  let rows: Int32Array | undefined;
  for (const party of PARTIES) {
    const ids = filter[`${party}Id`] ?? [];
    if (ids.length === 0) continue;
    const family = directory.familyOf(ids, filter.branches);
    const { first, next } = chainsOf(held, party, directory.ids.length);
    const own: number[] = [];
    for (const company of rows ? [] : family) {
      for (let row = first[company] ?? -1; row >= 0; row = next[row] ?? -1)
        if (row >= start && row < end) own.push(row);
    }
    rows = rows
      ? rowsMarked(rows, held.columns[party], marksOf(family, directory.ids.length))
      : Int32Array.from(own).sort();
  }
  if (rows) return rows;
  rows = new Int32Array(Math.max(end - start, 0));
  for (let at = 0; at < rows.length; at++) rows[at] = start + at;
  return rows;
}

function narrowed(lots: Lots, filter: LedgerFilter, now: number): Int32Array {
  const { held } = lots;
  const { monthOfYear, place, operatorId, amounts, fromAmount, belowAmount } = filter;
  const { region = [], industry = [], method = [], lacks = [] } = filter;
  let rows = firstRows(lots, filter, now);
  const keep = (name: Labelled, isWanted: (text: string) => boolean): void => {
    const marks = new Uint8Array(held.labels[name].texts.map((text) => Number(isWanted(text ?? ''))));
    rows = rowsMarked(rows, held.columns[name], marks);
  };
  const lines = linesIn(filter);
  if (operatorId) rows = byOperator(withRows(lots, rows)).get(operatorId)?.rows ?? new Int32Array();
  if (region.length > 0) keep('region', (code) => region.some((start) => code.startsWith(start)));
  if (place) keep('region', (code) => code.startsWith(place));
  if (lines.length > 0) keep('productLines', (json) => lines.some((line) => json.includes(`"${line}"`)));
  else if (filter.ict) keep('productLines', (json) => json !== '[]');
  if (monthOfYear) keep('day', (day) => Number(day.slice(5, 7)) === Number(monthOfYear));
  if (industry.length > 0) keep('industry', (text) => industry.some((each) => each === text));
  if (method.length > 0) keep('method', (text) => method.some((each) => each === text));
  if (filter.withoutMall) keep('method', (text) => text !== 'mall');
  for (const by of lacks) {
    const { column, groups } = groupingOf(lots, by);
    rows = rowsMarked(rows, column, groups, false);
  }
  if (held.hasSample && !held.countsSample) rows = rowsMarked(rows, held.columns.state, REAL);
  if (amounts) rows = rowsMarked(rows, held.columns.state, AMOUNTS[amounts]);
  if (!fromAmount && !belowAmount) return rows;
  const [least, tooMuch] = [
    fromAmount ? fromWan(fromAmount) : -Infinity,
    belowAmount ? fromWan(belowAmount) : Infinity,
  ];
  const { amount, state } = held.columns;
  return rowsMarked(rows, state, AMOUNTS.known).filter(
    (row) => (amount[row] ?? 0) >= least && (amount[row] ?? 0) < tooMuch,
  );
}

/** Gives the rows of any filter, as `ledgerCondition` picks them in the database, as they are now. */
export async function lotFinder({ db, now }: Reader): Promise<(filter: LedgerFilter) => Lots> {
  const held = await heldLedgerOf(db);
  const [directory, live] = await Promise.all([
    directoryOf(db),
    rememberedRows(db, db.selectFrom('productLines').select('keyCode').where('deletedAt', 'is', null)),
  ]);
  const lines = live.map(({ keyCode }) => String(keyCode));
  return (filter) => {
    const lots: Lots = { held, directory, lines, rows: new Int32Array() };
    lots.rows = narrowed(lots, filter, now);
    return lots;
  };
}

export const lotsOf = async (reader: Reader, filter: LedgerFilter): Promise<Lots> => (await lotFinder(reader))(filter);

export const withRows = ({ held, directory, lines }: Lots, rows: Int32Array): Lots => ({
  held,
  directory,
  lines,
  rows,
});

/** The lots that each operator group won. */
export function byOperator(lots: Lots): Map<string, Lots> {
  const { column, groups } = groupingOf(lots, 'operator');
  const won = rowsMarked(lots.rows, column, groups);
  const own = (group: number): Lots =>
    withRows(
      lots,
      won.filter((row) => groups[column[row] ?? NOBODY] === group),
    );
  return new Map(lots.directory.families.operatorIds.texts.flatMap((id, group) => (id ? [[id, own(group)]] : [])));
}
