import type { Totals } from '@/lib/contract/ledger-query';
import { STATE } from './ledger';
import type { Grouping, Lots } from './lots';

/** The totals of some lots' groups. Each group that has a lot gets a slot, and the arrays are by slot. */
export class Tally {
  size = 0;
  readonly group: Int32Array;
  readonly lots: Int32Array;
  /** How many state an amount. */
  readonly known: Int32Array;
  readonly amount: Float64Array;
  private readonly absurd: Int32Array;
  /** Places in the lots' `rows`. */
  private readonly first: Int32Array;
  private readonly last: Int32Array;
  private readonly next: Int32Array;
  /** By group, its slot and one. */
  private readonly slots: Int32Array;

  constructor(
    private readonly of: Lots,
    private readonly grouping: Grouping,
  ) {
    const { rows } = of;
    const { column, groups, keys } = grouping;
    const { state, amount: amounts } = of.held.columns;
    const most = Math.min(rows.length, keys.length);
    const counters = (): Int32Array => new Int32Array(most);
    const [group, lots, known] = [(this.group = counters()), (this.lots = counters()), (this.known = counters())];
    const [absurd, first, last] = [(this.absurd = counters()), (this.first = counters()), (this.last = counters())];
    const amount = (this.amount = new Float64Array(most));
    const [slots, next] = [(this.slots = new Int32Array(keys.length)), (this.next = new Int32Array(rows.length))];
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at] ?? 0;
      const own = groups[column[row] ?? 0] ?? 0;
      let slot = (slots[own] ?? 0) - 1;
      if (slot < 0) {
        slots[own] = (slot = this.size++) + 1;
        group[slot] = own;
        first[slot] = at;
      } else next[last[slot] ?? 0] = at;
      last[slot] = at;
      lots[slot] = (lots[slot] ?? 0) + 1;
      amount[slot] = (amount[slot] ?? 0) + (amounts[row] ?? 0);
      if ((state[row] ?? 0) & STATE.known) known[slot] = (known[slot] ?? 0) + 1;
      else if ((state[row] ?? 0) & STATE.absurd) absurd[slot] = (absurd[slot] ?? 0) + 1;
    }
  }

  /** -1 for a group without lots. */
  slotOf(group: number): number {
    return (this.slots[group] ?? 0) - 1;
  }

  slotsWhere(isWanted: (group: number, slot: number) => boolean): Int32Array {
    const slots = new Int32Array(this.size);
    let count = 0;
    for (let slot = 0; slot < this.size; slot++) if (isWanted(this.group[slot] ?? 0, slot)) slots[count++] = slot;
    return slots.subarray(0, count);
  }

  keyOf(slot: number): string | null {
    return this.grouping.keys.at(this.group[slot] ?? 0) || null;
  }

  compareKeys(a: number, b: number): number {
    return this.grouping.keys.compare(this.group[a] ?? 0, this.group[b] ?? 0);
  }

  rowsOf(slot: number): number[] {
    const rows: number[] = [];
    for (let at = this.first[slot] ?? 0; rows.length < (this.lots[slot] ?? 0); at = this.next[at] ?? 0) {
      rows.push(this.of.rows[at] ?? 0);
    }
    return rows;
  }

  totalsOf(slot: number): Totals {
    const [lots = 0, known = 0, absurd = 0] = [this.lots[slot], this.known[slot], this.absurd[slot]];
    return {
      lots,
      amount: known > 0 ? (this.amount[slot] ?? 0) : null,
      unknown: lots - known - absurd,
      absurd,
      firstDay: dayOf(this.of, this.of.rows[this.first[slot] ?? 0]),
      lastDay: dayOf(this.of, this.of.rows[this.last[slot] ?? 0]),
    };
  }
}

export function dayOf({ held }: Lots, row: number | undefined): string | null {
  return held.labels.day.texts[held.columns.day[row ?? -1] ?? 0] ?? null;
}

export function totalsOfLots(lots: Lots): Totals {
  const { rows } = lots;
  const { state, amount: amounts } = lots.held.columns;
  let amount = 0;
  let known = 0;
  let absurd = 0;
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? 0;
    amount += amounts[row] ?? 0;
    if ((state[row] ?? 0) & STATE.known) known++;
    else if ((state[row] ?? 0) & STATE.absurd) absurd++;
  }
  const [firstDay, lastDay] = [dayOf(lots, rows[0]), dayOf(lots, rows.at(-1))];
  return {
    lots: rows.length,
    amount: known > 0 ? amount : null,
    unknown: rows.length - known - absurd,
    absurd,
    firstDay,
    lastDay,
  };
}
