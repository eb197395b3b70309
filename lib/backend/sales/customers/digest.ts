import { comingAgain, searched, type DigestPart } from '@/lib/backend/sales/subscriptions/digest-sections';
import { DAY, formatDay } from '@/lib/domain/time';
import { isManagedBy } from './units';

export const customerDigest: DigestPart = async (searcher) => {
  const { db, userId, now } = searcher;
  if (!(await db.selectFrom('customers').select('id').where(isManagedBy(userId)).limit(1).executeTakeFirst()))
    return [];
  const yesterday = formatDay(now - DAY);
  const section = await searched(searcher, { myCustomers: true, startDate: yesterday, endDate: yesterday });
  return [
    { heading: { key: 'customers.digest' }, ...section },
    { heading: { key: 'customers.endingDigest' }, ...(await comingAgain(searcher, { myCustomers: true }, 'contract')) },
    { heading: { key: 'customers.dueDigest' }, ...(await comingAgain(searcher, { myCustomers: true }, 'recurring')) },
  ];
};
