import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { contains } from '@/lib/backend/platform/store/dialect';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import type { Page, PageQuery } from '@/lib/contract/paging';
import type { SynonymSet } from '@/lib/contract/search';
import { parseSearch, type SearchTerms, type Term } from '@/lib/domain/search-syntax';
import { normalizeForSearch } from '@/lib/domain/search-text';

export const loadSynonyms = remembered(async (db): Promise<string[][]> => {
  const rows = await db.selectFrom('synonyms').select('words').execute();
  return rows.map(({ words }) => fromJson(words).map(normalizeForSearch));
});

/** A filter's terms, and the synonyms among them. Exclusions get none: they could hide a notice unseen. */
export function termsOf(filter: NoticeFilter, sets: string[][]): SearchTerms & { synonyms: string[] } {
  const { groups, excluded } = parseSearch(filter);
  const skipped = filter.skipSynonyms?.map(normalizeForSearch) ?? [];
  const synonymsIn = (group: Term[]): Term[] =>
    group.flatMap(({ text, field }) =>
      sets
        .filter((words) => filter.synonyms && words.includes(text))
        .flat()
        .filter((word) => !skipped.includes(word) && group.every((typed) => typed.text !== word))
        .map((word) => ({ text: word, field })),
    );
  return {
    groups: groups.map((group) => [...group, ...synonymsIn(group)]),
    excluded,
    synonyms: [...new Set(groups.flatMap(synonymsIn).map(({ text }) => text))],
  };
}

export async function pageOfSynonyms(db: Db, input: PageQuery & { keyword?: string }): Promise<Page<SynonymSet>> {
  const sets = db
    .selectFrom('synonyms')
    .selectAll()
    .where(contains(db, 'words', input.keyword ?? ''));
  return mapPage(await paginate(db, sets.orderBy('words'), input), ({ id, words }) => ({ id, words: fromJson(words) }));
}

export async function saveSynonyms(db: Db, { id, words }: { id?: string; words: string[] }): Promise<void> {
  const others = await db
    .selectFrom('synonyms')
    .select('words')
    .where('id', '!=', id ?? '')
    .execute();
  const taken = others.flatMap((set) => fromJson(set.words).map(normalizeForSearch));
  const word = words.find((one) => taken.includes(normalizeForSearch(one)));
  if (word) throw new Failure('badInput', { key: 'synonyms.taken', values: { word } }, 'words');
  const change = { words: toJson(words) };
  if (!id)
    return void (await db
      .insertInto('synonyms')
      .values({ id: newId(), ...change })
      .execute());
  const { numUpdatedRows } = await db
    .updateTable('synonyms')
    .set(change)
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) throw new Failure('notFound');
}
