import { fromJson } from '@/lib/backend/platform/core/json';
import type { Derivation, Foreseen } from '@/lib/backend/records/notices/derivation';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Facts } from '@/lib/contract/facts';
import { loadLineRules } from '@/lib/backend/records/notices/line-rules';
import { linesBy } from './foreseen';

interface Matchable {
  id: string;
  sortKey: number;
  title: string;
  text: string;
  facts: Facts;
  foreseen?: Foreseen;
}

export const productLineDerivation: Derivation = {
  stored: (tx, notices) =>
    storeMatches(
      tx,
      notices.map(({ id, sortKey, record: { title }, text, facts, foreseen }) => ({
        id,
        sortKey,
        title,
        text,
        facts,
        foreseen,
      })),
    ),
};

export async function storeMatches(tx: Db, notices: Matchable[]): Promise<void> {
  const rules = await loadLineRules(tx);
  const classify = linesBy(rules);
  const corrections = await tx
    .selectFrom('lineCorrections')
    .selectAll()
    .where(
      'noticeId',
      'in',
      notices.map(({ id }) => id),
    )
    .execute();
  const corrected = new Map(corrections.map(({ noticeId, keyCodes }) => [noticeId, fromJson(keyCodes).map(String)]));
  const classified = notices.map((notice) => {
    const lines = corrected.get(notice.id)?.filter((line) => rules.some(({ code }) => code === line));
    return {
      sortKey: notice.sortKey,
      ...(lines ? { lines, sureness: 100, contained: [] } : classify(notice, notice.foreseen?.lines).classification),
    };
  });
  const matches = classified.flatMap(({ sortKey, lines, sureness }) =>
    lines.map((code, position) => ({ keyCode: Number(code), sortKey, position, sureness })),
  );
  const works = classified.flatMap(({ sortKey, contained }) =>
    contained.map((code) => ({ sortKey, keyCode: Number(code) })),
  );
  const keys = notices.map(({ sortKey }) => sortKey);
  await tx.deleteFrom('noticeProductLines').where('sortKey', 'in', keys).execute();
  await tx.deleteFrom('worksWithIct').where('sortKey', 'in', keys).execute();
  for (const rows of inSlices(matches)) await tx.insertInto('noticeProductLines').values(rows).execute();
  for (const rows of inSlices(works)) await tx.insertInto('worksWithIct').values(rows).execute();
}
