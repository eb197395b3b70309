import { isPostgres } from '@/lib/backend/platform/store/dialect';
import { loadEdits } from './corrected/queries';
import { storedFacts } from './stored-facts';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addToIndex, toIndexEntry, type SearchText } from '@/lib/backend/platform/store/search-index';
import { searchTextOf } from './prepare';
import { loadCurrentVersions } from './raw';

const NOTICES_AT_ONCE = 200;

/** Fills an empty search index from the stored readings, without reading anything again. */
export async function fillSearchIndex(tx: Db): Promise<void> {
  for (let after = Number.MIN_SAFE_INTEGER; ;) {
    const notices = await tx
      .selectFrom('notices')
      .select(['id', 'sortKey'])
      .where('sortKey', '>', after)
      .orderBy('sortKey')
      .limit(NOTICES_AT_ONCE)
      .execute();
    if (notices.length === 0) return;
    const texts = await loadSearchTexts(
      tx,
      notices.map(({ id }) => id),
    );
    await addToIndex(
      tx,
      texts.map(({ sortKey, text }) => ({ sortKey, entry: toIndexEntry(isPostgres(tx), text) })),
    );
    after = Math.max(...notices.map(({ sortKey }) => sortKey));
  }
}

/** The text that the index holds of these notices. */
export async function loadSearchTexts(
  db: Db,
  ids: string[],
): Promise<{ id: string; sortKey: number; text: SearchText }[]> {
  const notices = await db
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select(['id', 'sortKey', 'facts', 'text', 'attachmentText'])
    .where('id', 'in', ids)
    .execute();
  const records = new Map((await loadCurrentVersions(db, ids)).map(({ id, record }) => [id, record]));
  const editsOf = await loadEdits(db, ids);
  return notices.flatMap(({ id, sortKey, facts, ...texts }) => {
    const record = records.get(id);
    const text =
      record && searchTextOf(record, { ...texts, facts: storedFacts(facts) }, Object.values(editsOf(id)).flat());
    return text ? { id, sortKey, text } : [];
  });
}
