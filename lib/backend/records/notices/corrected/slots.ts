import type { FactValue } from '@/lib/contract/corrections';
import type { Facts } from '@/lib/contract/facts';
import {
  CORRECTABLE_CELLS,
  CORRECTABLE_TABLES,
  isTable,
  type Cell,
  type CellField,
  type Slot,
} from '@/lib/domain/corrections';
import { CORRECTABLE_FACTS } from '@/lib/domain/facts';

/** What staff put in a slot. A lot's winner is a list of one name, as a notice's winners are a list. */
export interface Edit extends Slot {
  value: FactValue;
}

export function rowAt(rows: { name: string | null }[], { row, name }: Cell): number {
  const named = name === null || rows[row]?.name === name ? -1 : rows.findIndex((each) => each.name === name);
  return named < 0 ? row : named;
}

/** Names a slot among those of the same facts. */
export function slotKey(facts: Facts, { fact, cell }: Slot): string {
  return cell && isTable(fact) ? `${fact}.${rowAt(facts[fact], cell)}.${cell.field}` : fact;
}

export function valueAt(facts: Facts, { fact, cell }: Slot): FactValue {
  if (!isTable(fact)) return facts[fact];
  if (!cell) return null;
  const row: Partial<Record<CellField, string | number | null>> = facts[fact][rowAt(facts[fact], cell)] ?? {};
  const value = row[cell.field] ?? null;
  return cell.field === 'winner' ? (value ? [String(value)] : []) : value;
}

/** A lone row is left out: it only repeats the notice's own facts, and follows them. */
export function slotsOf(facts: Facts): Slot[] {
  const cells = CORRECTABLE_TABLES.filter((fact) => facts[fact].length > 1).flatMap((fact) =>
    facts[fact].flatMap(({ name }, row) =>
      (Object.keys(CORRECTABLE_CELLS[fact]) as CellField[]).map((field) => ({ fact, cell: { row, field, name } })),
    ),
  );
  return [...CORRECTABLE_FACTS.map((fact) => ({ fact, cell: null })), ...cells];
}
