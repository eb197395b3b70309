import type { Facts } from '@/lib/contract/facts';
import { CORRECTABLE_CELLS, isTable } from '@/lib/domain/corrections';
import type { Fen } from '@/lib/domain/money';
import { rowAt, type Edit } from './slots';

type Sum = 'amount' | 'budget';
type Row = Partial<Record<Sum, Fen | null>>;

const totalOf = (rows: Row[], sum: Sum): Fen => rows.reduce((total, row) => total + (row[sum] ?? 0), 0);

/** Puts staff's values into single rows, and lets the totals and the list of winners follow. */
export function withCells(facts: Facts, edits: Edit[]): Facts {
  for (const { fact, cell, value } of edits) {
    if (!cell || !isTable(fact)) continue;
    const [before, at] = [facts[fact], rowAt(facts[fact], cell)];
    if (!before[at]) continue;
    const { field } = cell;
    const stated = Array.isArray(value) ? (value[0] ?? null) : value;
    const after = before.map((row, index) => (index === at ? { ...row, [field]: stated } : row));
    if (field === 'winner') {
      const [former] = facts.lots.slice(at);
      Object.assign(facts, { lots: after });
      const names = facts.lots.flatMap(({ winner }) => winner ?? []);
      facts.winners = [...new Set([...names, ...facts.winners.filter((name) => name !== former?.winner)])];
      continue;
    }
    const total = CORRECTABLE_CELLS.lots[field];
    const isWhole = after.every((row: Row) => row[field] !== null);
    const follows = isWhole || facts[total] === totalOf(before, field);
    Object.assign(facts, { [fact]: after }, follows && { [total]: isWhole ? totalOf(after, field) : null });
  }
  return facts;
}

/**
 * A lone row takes a corrected total. Several keep their sums, for staff to correct one by one, unless the total
 * tells what they are: it is theirs in another unit, or the rest is that of the one row that has no sum or slipped a unit.
 */
export function withTotal<Each extends Row>(rows: Each[], sum: Sum, total: Fen | null): Each[] {
  if (rows.length === 1) return rows.map((row) => ({ ...row, [sum]: total }));
  const known = totalOf(rows, sum);
  const unknown = rows.filter((row) => row[sum] === null);
  if (total === null || known === 0) return rows;
  if (unknown.length === 1 && total > known)
    return rows.map((row) => (row === unknown[0] ? { ...row, [sum]: total - known } : row));
  const factor = total / known;
  if (unknown.length > 0) return rows;
  if (isPowerOfTen(factor)) return rows.map((row) => ({ ...row, [sum]: Math.round((row[sum] ?? 0) * factor) }));
  const restFor = (row: Each): Fen => total - known + (row[sum] ?? 0);
  const slipped = rows.filter((row) => isPowerOfTen(restFor(row) / (row[sum] ?? 0)));
  return rows.map((row) => (slipped.length === 1 && row === slipped[0] ? { ...row, [sum]: restFor(row) } : row));
}

const isPowerOfTen = (factor: number): boolean => Math.abs(Math.log10(factor) - Math.round(Math.log10(factor))) < 1e-9;
