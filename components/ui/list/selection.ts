import { createContext, use, useMemo, useState } from 'react';

interface Selection {
  ids: string[];
  clear(): void;
}

export const SelectionContext = createContext<Selection>({ ids: [], clear: () => undefined });

export function useSelection(): string[] {
  return use(SelectionContext).ids;
}

/** Where a list stands: `result` changes with its filters, and `page` with its paging and order. */
export interface ListPlace {
  result: string;
  page: string;
}

type Ticks = Selection & { inSight: string[]; tick(ids: string[]): void };

/** Ticks last from page to page of one result. A row that has left the page on which it was ticked loses its tick. */
export function useTicks(rows: { id: string }[], { result, page }: ListPlace): Ticks {
  const [ticks, setTicks] = useState<(ListPlace & { id: string })[]>([]);
  if (ticks.some((tick) => tick.result !== result)) setTicks([]);
  return useMemo(() => {
    const shown = new Set(rows.map(({ id }) => id));
    const elsewhere = ticks.filter((tick) => tick.page !== page && !shown.has(tick.id));
    const inSight = ticks.flatMap(({ id }) => (shown.has(id) ? id : []));
    return {
      inSight,
      ids: [...elsewhere.map(({ id }) => id), ...inSight],
      tick: (ids) => setTicks([...elsewhere, ...ids.flatMap((id) => (shown.has(id) ? { id, result, page } : []))]),
      clear: () => setTicks([]),
    };
  }, [rows, ticks, result, page]);
}
