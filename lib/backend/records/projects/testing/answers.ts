import { readNotice } from '@/lib/backend/reading/extract/read';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { cluesOf, type Clues } from '@/lib/backend/records/linking/clues';
import { groupIntoProjects } from '@/lib/backend/records/linking/group';
import { settle } from '@/lib/backend/records/linking/group/settle';

/** Reads rows of the import format into clues, under the rows' own ids. */
function cluesOfRows(rows: NoticeRow[]): Clues[] {
  return rows.flatMap((row) => {
    const parsed = parseRecord(row);
    if ('refusal' in parsed) return [];
    return cluesOf({ id: String(row.id), record: parsed.record, sample: false, ...readNotice(parsed.record) });
  });
}

/** Links rows without a store. */
export function projectsOfRows(rows: NoticeRow[]) {
  const projects = settle(groupIntoProjects(cluesOfRows(rows)));
  const index = new Map(projects.flatMap((project) => project.members.map(({ id }) => [id, project] as const)));
  return Object.assign(projects, { byNotice: (id: string) => index.get(id)! });
}

/** Compares two groupings by the pairs of ids that each puts together. */
export function scorePairs(found: string[][], right: string[][]) {
  const pairsOf = (groups: string[][]) =>
    new Set(groups.flatMap((ids) => ids.flatMap((a) => ids.filter((b) => a < b).map((b) => `${a} ${b}`))));
  const [made, wanted] = [pairsOf(found), pairsOf(right)];
  const wrong = [...made].filter((pair) => !wanted.has(pair));
  const missed = [...wanted].filter((pair) => !made.has(pair));
  return {
    pairs: wanted.size,
    wrong,
    missed,
    precision: 1 - wrong.length / made.size,
    recall: 1 - missed.length / wanted.size,
  };
}

export function groupsOf<Item>(items: Item[], keyOf: (item: Item) => string, idOf: (item: Item) => string): string[][] {
  const groups = new Map<string, string[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), idOf(item)]);
  return [...groups.values()];
}
