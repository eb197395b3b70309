import type { Lot } from '@/lib/contract/facts';
import type { Found } from '../finding';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { Awards } from './awards';
import type { LotBudget } from './budget-statements';

/** A lot for each award, or in a call for bids for each part that has its own budget. */
export function lotsOf(budgets: LotBudget[], awards: Awards | null): Found<Lot>[] {
  if (!awards || awards.won.length === 0) {
    const rate = awards?.amount ? null : awards?.rate;
    if (rate) return [{ ...rate, value: { name: null, budget: null, winner: null, amount: null, rate: rate.value } }];
    if (budgets.length < 2) return [];
    return budgets.map(({ lot, value, start, end }) => ({
      value: { name: lot, budget: value, winner: null, amount: null, rate: null },
      start,
      end,
    }));
  }
  const budgetOf = new Map(budgets.map(({ lot, value }) => [lotKey(lot ?? ''), value]));
  const isAlone = awards.won.length === 1;
  return awards.won.map(({ name, lot, amount, rate, start, end }) => {
    const price = amount?.value ?? (isAlone ? awards.amount?.value : null) ?? null;
    const budget = (lot && budgetOf.get(lotKey(lot))) || null;
    return {
      value: {
        name: lot,
        budget,
        winner: name,
        amount: price,
        rate: rate ?? (isAlone && !price ? (awards.rate?.value ?? null) : null),
      },
      start,
      end,
    };
  });
}
