import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { NoticeColumns } from '@/lib/backend/records/notices/head';
import { bodyPassages } from '@/lib/backend/records/notices/prepare';
import { snippetIn } from '@/lib/backend/records/notices/snippet';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import { normalizeForSearch } from '@/lib/domain/search-text';

const selectTexts = compiledOnce((db, ids: string[]) =>
  db.selectFrom('readings').select(['noticeId', 'text']).where('noticeId', 'in', ids),
);

const selectRest = compiledOnce((db, ids: string[]) =>
  db.selectFrom('readings').select(['noticeId', 'facts', 'attachmentText']).where('noticeId', 'in', ids),
);

/** For each notice whose title lacks a word, the passage that shows why it was found. */
export async function passagesOf(db: Db, notices: NoticeColumns[], words: string[]): Promise<Map<string, string>> {
  const passages = new Map<string, string>();
  const lacking = new Map<string, string[]>();
  for (const { id, title } of words.length > 0 ? notices : []) {
    const normalised = normalizeForSearch(title);
    const missing = words.filter((word) => !normalised.includes(word));
    if (missing.length > 0) lacking.set(id, missing);
  }
  function lookIn(id: string, texts: string[]): void {
    const passage = snippetIn(texts, lacking.get(id) ?? []);
    if (passage === null) return;
    passages.set(id, passage);
    lacking.delete(id);
  }
  // Most hits stand in the body, which spares reading the facts and the attachments.
  for (const { noticeId, text } of await selectTexts(db, [...lacking.keys()])) lookIn(noticeId, [text]);
  for (const { noticeId, facts: stored, attachmentText } of await selectRest(db, [...lacking.keys()])) {
    const facts = storedFacts(stored);
    lookIn(noticeId, [...bodyPassages(facts, { text: '', attachmentText }), ...facts.winners]);
  }
  return passages;
}
