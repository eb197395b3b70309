import { FACTS, type CorrectableFact, type ValueKind } from './facts';

/** The tables whose rows staff can correct. Each field stands for a fact of the whole notice, and is typed as it is. */
export const CORRECTABLE_CELLS = {
  lots: { winner: 'winners', amount: 'awardAmount', budget: 'budget' },
  items: { budget: 'budget' },
} as const satisfies Record<string, Record<string, CorrectableFact>>;

export type CorrectableTable = keyof typeof CORRECTABLE_CELLS;
export type CellField = keyof (typeof CORRECTABLE_CELLS)['lots'];

export const CORRECTABLE_TABLES = Object.keys(CORRECTABLE_CELLS) as CorrectableTable[];

export interface Cell {
  /** From 0. */
  row: number;
  field: CellField;
  /** The row's name, by which it is found if a later reading orders the rows differently. */
  name: string | null;
}

/** A place in a notice that staff can correct. */
export interface Slot {
  fact: CorrectableFact | CorrectableTable;
  cell: Cell | null;
}

export const isTable = (fact: Slot['fact']): fact is CorrectableTable => fact in CORRECTABLE_CELLS;

/** The fact that a slot holds: a lot's amount is an award's amount. */
export function meaningOf({ fact, cell }: Slot): CorrectableFact {
  return isTable(fact) ? CORRECTABLE_CELLS.lots[cell?.field ?? 'budget'] : fact;
}

export const kindOf = (slot: Slot): ValueKind => FACTS[meaningOf(slot)].kind;
