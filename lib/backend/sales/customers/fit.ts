import { sql } from 'kysely';
import type { FitRule, OwnFitRule } from '@/lib/backend/sales/search/fit';
import { isUsDefined, ourUnits } from '@/lib/backend/records/our-company/ids';
import { hasBuyer, hasBuyerAmong, managedBuyers } from './units';

export const myCustomer: OwnFitRule = async ({ db, userId }) => {
  const ids = await managedBuyers(db, userId);
  if (ids.length === 0) return [];
  const when = hasBuyerAmong(db, ids);
  return { points: 12, isCostly: true, reasons: [{ when, says: { key: 'fit.reasons.myCustomer' } }] };
};

export const ourHistory: FitRule = async (_profile, { db }) => {
  if (!(await isUsDefined(db))) return [];
  // The `|| ''` keeps SQLite from looking up the whole list for every notice.
  const when = hasBuyer(sql`exists (
    select 1 from companies as named cross join companies as twin cross join ledger
    where named.id = buyer."companyId" and twin."mainId" = named."mainId" and ledger."buyerId" = twin.id
      and ledger."projectId" <> notices."projectId" and ledger.day <= notices."publishedAt"
      and ledger.sample = notices.sample and ledger."winnerId" || '' in ${await ourUnits(db)})`);
  return { points: 6, isCostly: true, reasons: [{ when, says: { key: 'fit.reasons.ourHistory' } }] };
};
