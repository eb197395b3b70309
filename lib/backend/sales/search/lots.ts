import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';

const MARK = new RegExp(LOT_MARK);
/** A shorter beginning may be only the buyer's name. */
const SHORTEST_STEM = 12;

/** What the titles of one call's lots share. Lots often have numbers of their own, and are then stored as projects apart. */
export function stemOfLot(title: string): string | null {
  const stem = title.slice(0, Math.max(title.search(MARK), 0)).replace(/[\p{P}\s]+$/u, '');
  return stem.length >= SHORTEST_STEM ? stem : null;
}

interface Foldable {
  projectId: string;
  title: string;
  buyer: string | null;
}

/** Gathers the notices of a project, and those of its other lots. The groups, and the rows in each, keep their order. */
export function foldLots<Row extends Foldable>(rows: Row[]): Row[][] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const stem = stemOfLot(row.title);
    const keys = stem ? [row.projectId, `${row.buyer}:${stem}`] : [row.projectId];
    const group = keys.map((key) => groups.get(key)).find(Boolean) ?? [];
    group.push(row);
    for (const key of keys) if (!groups.has(key)) groups.set(key, group);
  }
  return [...new Set(groups.values())];
}
