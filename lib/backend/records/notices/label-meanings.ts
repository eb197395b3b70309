import type { Db } from '@/lib/backend/platform/store/schema';
import type { TaughtLabel } from '@/lib/backend/reading/extract/labels/taught';

export async function loadTaughtLabels(db: Db): Promise<TaughtLabel[]> {
  const rows = await db.selectFrom('labelMeanings').selectAll().orderBy('label').execute();
  return rows.flatMap(({ label, meaning }) => (meaning && meaning !== 'nothing' ? { label, fact: meaning } : []));
}
