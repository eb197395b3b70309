import { findMain } from '@/lib/backend/records/companies/find';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Profile, PublishedContact } from '@/lib/contract/portraits';

const NOTICES_READ = 200;
const MOST_CONTACTS = 10;

export async function profileOf(reader: Reader, anyId: string, branches?: boolean): Promise<Profile> {
  const { id } = await findMain(reader.db, anyId);
  const [asBuyer, asWinner, asAgency, contacts] = await Promise.all([
    totalsOf(reader, { buyerId: [id], branches }),
    totalsOf(reader, { winnerId: [id], branches }),
    totalsOf(reader, { agencyId: [id], branches }),
    contactsOf(reader.db, id),
  ]);
  return { asBuyer, asWinner, asAgency, contacts };
}

/** A project's contact is the agency's where there is one, so it is never shown as the buyer's then. */
async function contactsOf(db: Db, id: string): Promise<PublishedContact[]> {
  const latest = db
    .selectFrom('noticeCompanies')
    .select(['role', 'sortKey'])
    .where('companyId', 'in', idsOfCompanies([id]))
    .where('role', 'in', ['buyer', 'agency'])
    .orderBy('sortKey', 'desc')
    .limit(NOTICES_READ);
  const rows = await db
    .selectFrom(latest.as('latest'))
    .innerJoin('notices', 'notices.sortKey', 'latest.sortKey')
    .innerJoin('readings', 'readings.noticeId', 'notices.id')
    .select(['readings.noticeId', 'role', 'publishedAt', 'facts'])
    .orderBy('latest.sortKey', 'desc')
    .execute();
  const found = new Map<string, PublishedContact>();
  for (const { noticeId, role, publishedAt, facts } of rows) {
    const { contacts, agency } = storedFacts(facts);
    for (const contact of contacts) {
      const owner = contact.role === 'project' ? (agency ? 'agency' : 'buyer') : contact.role;
      const key = `${contact.name} ${contact.phone?.replace(/\D/g, '')}`;
      if (owner === role && !found.has(key)) found.set(key, { ...contact, noticeId, day: publishedAt.slice(0, 10) });
    }
  }
  return [...found.values()].slice(0, MOST_CONTACTS);
}
