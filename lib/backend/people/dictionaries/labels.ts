import { translatorFor, type Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Output } from '@/lib/contract';
import { FIXED_DICTIONARIES } from '@/lib/domain/dictionaries';
import type { Locale } from '@/lib/domain/locales';

export const dictionaryTree = remembered(async (db, locale: Locale): Promise<Output<'GET /sysDictType/tree'>> => {
  const [types, entries] = await Promise.all([
    db.selectFrom('dictionaries').selectAll().where('status', '=', 0).orderBy('sort').orderBy('code').execute(),
    db.selectFrom('dictionaryEntries').selectAll().orderBy('sort').orderBy('code').execute(),
  ]);
  return types.map(({ id, code, name }) => ({
    ...{ id, pid: '0', code, name },
    children: entries
      .filter(({ typeId }) => typeId === id)
      .map((entry) => ({
        ...{ id: entry.id, pid: id, code: entry.code, enabled: entry.status === 0 },
        name: (locale === 'en' && entry.valueEn) || entry.value,
      })),
  }));
});

/** A translator that names notice types and industries as the dictionaries do, for exports and messages. */
export async function labelledTranslator(db: Db, locale: Locale): Promise<Translate> {
  const labels = new Map<string, string>(
    (await dictionaryTree(db, locale))
      .filter(({ code }) => FIXED_DICTIONARIES.some((fixed) => fixed === code))
      .flatMap(({ code, children }) => children.map((entry) => [`${code}.${entry.code}`, entry.name] as const)),
  );
  const t = translatorFor(locale);
  return (key, values) => labels.get(key) ?? t(key, values);
}
