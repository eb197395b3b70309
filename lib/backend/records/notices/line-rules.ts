import { BUILT_IN_LINES, type ProductLineRule } from '@/lib/backend/reading/product-lines/defaults';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';

/** The lines in use, each under its key code. The seed gave the first codes to the built-in ones. */
export async function loadLineRules(db: Db): Promise<ProductLineRule[]> {
  const lines = await db
    .selectFrom('productLines')
    .selectAll()
    .where('deletedAt', 'is', null)
    .orderBy('keyCode')
    .execute();
  return lines.map(({ keyCode, words, excludes }) => ({
    code: String(keyCode),
    builtIn: BUILT_IN_LINES[keyCode - 1],
    words: fromJson(words),
    excludes: fromJson(excludes),
  }));
}
