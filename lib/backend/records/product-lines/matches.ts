import { matchProductLines } from '@/lib/backend/reading/product-lines/words';
import type { Derivation } from '@/lib/backend/records/notices/derivation';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Facts } from '@/lib/contract/facts';
import { loadLineRules } from './rules';

interface Matchable {
  sortKey: number;
  title: string;
  text: string;
  facts: Facts;
}

export const productLineDerivation: Derivation = {
  stored: (tx, notices) =>
    storeMatches(
      tx,
      notices.map((notice) => ({ ...notice, title: notice.record.title })),
    ),
};

export async function storeMatches(tx: Db, notices: Matchable[]): Promise<void> {
  const rules = await loadLineRules(tx);
  const matches = notices.flatMap((notice) =>
    matchProductLines(rules, notice).map((code) => ({ keyCode: Number(code), sortKey: notice.sortKey })),
  );
  const keys = notices.map(({ sortKey }) => sortKey);
  await tx.deleteFrom('noticeProductLines').where('sortKey', 'in', keys).execute();
  for (const rows of inSlices(matches)) await tx.insertInto('noticeProductLines').values(rows).execute();
}
