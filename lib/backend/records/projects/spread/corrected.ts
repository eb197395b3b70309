import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Edit } from '@/lib/backend/records/notices/corrected/slots';
import type { Layers } from '@/lib/backend/records/notices/derivation';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { FactValue } from '@/lib/contract/corrections';
import type { Facts } from '@/lib/contract/facts';
import { emptyFacts } from '@/lib/domain/facts';

export interface Made extends Edit {
  id: number;
  previous: FactValue;
  holds: boolean;
}

/** A notice's facts, layer by layer, with every correction that was ever made on it. */
export interface Layered extends Layers {
  facts: Facts;
  made: Made[];
}

export async function loadLayered(db: Db, noticeIds: string[]): Promise<Map<string, Layered>> {
  const notices = new Map<string, Layered>();
  for (const ids of inSlices(noticeIds)) {
    const readings = db.selectFrom('readings').select(['noticeId', 'facts', 'layers']).where('noticeId', 'in', ids);
    for (const row of await readings.execute()) {
      const facts = storedFacts(row.facts);
      const { read = facts, own = facts, inherited = [] } = row.layers ? fromJson(row.layers) : {};
      const layers = { read: { ...emptyFacts(), ...read }, own: { ...emptyFacts(), ...own }, inherited };
      notices.set(row.noticeId, { ...layers, facts, made: [] });
    }
    const corrections = db.selectFrom('corrections').selectAll().where('noticeId', 'in', ids).orderBy('id');
    for (const { noticeId, id, fact, cell, value, previous, undoneAt } of await corrections.execute()) {
      const edit = { fact, cell: cell && fromJson(cell), value: fromJson(value) };
      notices.get(noticeId)?.made.push({ ...edit, id, previous: fromJson(previous), holds: undoneAt === null });
    }
  }
  return notices;
}
