import type { Derivation } from '@/lib/backend/records/notices/derivation';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { createCompanies } from './create';
import { addSpellings, dropUnusedSpellings, idsOf } from './spellings';
import { mentionsIn, type Mention } from './mentions';
import { insertMany } from '@/lib/backend/platform/store/insert-many';

export const companyDerivation: Derivation = {
  async stored(tx, notices) {
    const known = notices.filter(({ isNew }) => !isNew).map(({ id }) => id);
    const formerIds = await forgetMentions(tx, known);
    const all = notices.flatMap(({ id, facts, foreseen }) => foreseen?.mentions ?? mentionsIn(id, facts));
    const keys = new Map(notices.map(({ id, sortKey }) => [id, sortKey]));
    for (const mentions of inSlices(all)) await storeMentions(tx, mentions, keys);
    for (const ids of inSlices(formerIds)) await dropUnusedSpellings(tx, ids);
  },

  async removing(tx, noticeIds) {
    for (const ids of inSlices(await forgetMentions(tx, noticeIds))) await dropUnusedSpellings(tx, ids);
  },
};

async function storeMentions(tx: Db, mentions: Mention[], keys: Map<string, number>): Promise<void> {
  await createCompanies(
    tx,
    mentions.map(({ identity }) => identity),
  );
  await addSpellings(
    tx,
    mentions.map(({ companyId, name }) => ({ companyId, name })),
  );
  await insertMany(
    tx,
    'noticeCompanies',
    mentions.map(({ noticeId, role, name, companyId }) => ({
      noticeId,
      sortKey: keys.get(noticeId) ?? 0,
      role,
      name,
      companyId,
    })),
  );
}

/** Gives the companies that the notices named. */
async function forgetMentions(tx: Db, noticeIds: string[]): Promise<string[]> {
  if (noticeIds.length === 0) return [];
  return idsOf(
    await tx.deleteFrom('noticeCompanies').where('noticeId', 'in', noticeIds).returning('companyId').execute(),
  );
}
