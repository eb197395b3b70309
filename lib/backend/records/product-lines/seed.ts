import type { Seed } from '@/lib/backend/platform/services';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { DEFAULT_PRODUCT_LINES } from '@/lib/backend/reading/product-lines/defaults';
import { toJson } from '@/lib/backend/platform/core/json';
import { DEFAULT_LOCALE } from '@/lib/domain/locales';
import type { MessageKey } from '@/messages';

/** Only a new store gets the defaults. From then on the lines are its own. */
export const seedProductLines: Seed = async (tx) => {
  if (await tx.selectFrom('productLines').select('keyCode').limit(1).executeTakeFirst()) return;
  const t = translatorFor(DEFAULT_LOCALE);
  const rows = DEFAULT_PRODUCT_LINES.map(({ code, words, excludes }, index) => ({
    keyCode: index + 1,
    name: t(`productLines.${code}` as MessageKey),
    words: toJson(words),
    excludes: toJson(excludes),
  }));
  await tx.insertInto('productLines').values(rows).execute();
};
