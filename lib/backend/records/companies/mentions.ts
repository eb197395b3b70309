import { distinctBy } from '@/lib/backend/reading/extract/finding';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { CompanyRole } from '@/lib/contract/companies';
import { namesCompany } from '@/lib/domain/company-names';
import { identify, type Identity } from '@/lib/backend/reading/names';
import type { Facts } from '@/lib/contract/facts';

export type Mention = Omit<Schema['noticeCompanies'], 'sortKey'> & { identity: Identity };

declare module '@/lib/backend/records/notices/derivation' {
  interface Foreseen {
    mentions: Mention[];
  }
}

export function mentionsIn(noticeId: string, facts: Facts): Mention[] {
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
