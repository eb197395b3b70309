import { distinctBy } from '@/lib/backend/reading/extract/finding';
import type { Derivation, StoredNotice } from '@/lib/backend/records/notices/derivation';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { CompanyRole } from '@/lib/contract/companies';
import { namesCompany } from '@/lib/domain/company-names';
import { createCompanies } from './create';
import { identify, type Identity } from '@/lib/backend/reading/names';
import { addSpellings, dropUnusedSpellings, idsOf } from './spellings';

type Mention = Schema['noticeCompanies'] & { identity: Identity };

export const companyDerivation: Derivation = {
  async stored(tx, notices) {
    const known = notices.filter(({ isNew }) => !isNew).map(({ id }) => id);
    const formerIds = await forgetMentions(tx, known);
    for (const mentions of inSlices(notices.flatMap(mentionsIn))) await storeMentions(tx, mentions);
    for (const ids of inSlices(formerIds)) await dropUnusedSpellings(tx, ids);
  },

  async removing(tx, noticeIds) {
    for (const ids of inSlices(await forgetMentions(tx, noticeIds))) await dropUnusedSpellings(tx, ids);
  },
};

function mentionsIn({ id: noticeId, facts }: StoredNotice): Mention[] {
  // A consortium's money is counted under its leader, but all its members have won.
  const partners = facts.bidders.flatMap(({ name, members }) => (facts.winners.includes(name) ? members : []));
  const named: [CompanyRole, (string | null)[]][] = [
    ['buyer', [facts.buyer]],
    ['agency', [facts.agency]],
    ['winner', [...facts.winners, ...facts.lots.map(({ winner }) => winner), ...partners]],
    ['bidder', facts.bidders.map(({ name }) => name)],
    ['member', facts.bidders.flatMap(({ members }) => members)],
  ];
  const mentions = named.flatMap(([role, names]) =>
    [...new Set(names)].flatMap((name) => {
      if (!namesCompany(name)) return [];
      const identity = identify(name, facts.region);
      return { noticeId, role, name, companyId: identity.id, identity };
    }),
  );
  return distinctBy(mentions, ({ role, companyId }) => role + companyId);
}

async function storeMentions(tx: Db, mentions: Mention[]): Promise<void> {
  await createCompanies(
    tx,
    mentions.map(({ identity }) => identity),
  );
  await addSpellings(
    tx,
    mentions.map(({ companyId, name }) => ({ companyId, name })),
  );
  await tx
    .insertInto('noticeCompanies')
    .values(mentions.map(({ identity, ...row }) => row))
    .execute();
}

/** Gives the companies that the notices named. */
async function forgetMentions(tx: Db, noticeIds: string[]): Promise<string[]> {
  if (noticeIds.length === 0) return [];
  return idsOf(
    await tx.deleteFrom('noticeCompanies').where('noticeId', 'in', noticeIds).returning('companyId').execute(),
  );
}
