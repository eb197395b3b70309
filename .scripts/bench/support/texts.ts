import { parseRecord } from '@/lib/backend/reading/record/record';
import { searchTextOf } from '@/lib/backend/records/notices/prepare';
import { unpackRow } from '@/lib/backend/records/notices/versions/packing';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SearchText } from '@/lib/backend/platform/store/search-index';
import { inStore, type Store } from './stores';

export type NoticeText = SearchText & {
  sortKey: number;
  type: number | null;
  region: string | null;
  amount: number | null;
  bidDeadline: string | null;
};

/** The text that the index was given for every notice, in pages, for what it is compared with. */
export async function* noticeTexts(db: Db): AsyncGenerator<NoticeText[]> {
  for (let after = -1; ;) {
    const rows = await db
      .selectFrom('notices')
      .innerJoin('readings', 'readings.noticeId', 'notices.id')
      .innerJoin('noticeVersions as versions', (join) =>
        join.onRef('versions.sortKey', '=', 'notices.sortKey').onRef('hash', '=', 'versionHash'),
      )
      .select(['notices.sortKey', 'type', 'region', 'amount', 'bidDeadline', 'row', 'facts', 'text', 'attachmentText'])
      .where('notices.sortKey', '>', after)
      .orderBy('notices.sortKey')
      .limit(1000)
      .execute();
    if (rows.length === 0) return;
    after = rows.at(-1)?.sortKey ?? Infinity;
    yield rows.flatMap(({ row, facts, text, attachmentText, ...columns }) => {
      const parsed = parseRecord(unpackRow(row));
      if ('refusal' in parsed) return [];
      return { ...columns, ...searchTextOf(parsed.record, { facts: storedFacts(facts), text, attachmentText }, []) };
    });
  }
}

export function allNoticeTexts(store: Store): Promise<NoticeText[]> {
  return inStore(store, async ({ db }) => {
    const texts: NoticeText[] = [];
    for await (const page of noticeTexts(db)) texts.push(...page);
    return texts;
  });
}
