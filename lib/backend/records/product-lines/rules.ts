import type { ProductLineRule } from '@/lib/backend/reading/product-lines/words';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';

/** The lines in use, each under its key code. */
export async function loadLineRules(db: Db): Promise<ProductLineRule[]> {
  const lines = await db.selectFrom('productLines').selectAll().where('deletedAt', 'is', null).execute();
  return lines.map(({ keyCode, words, excludes }) => ({
    code: String(keyCode),
    words: fromJson(words),
    excludes: fromJson(excludes),
  }));
}
