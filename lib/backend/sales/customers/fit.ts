import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { textList } from '@/lib/backend/platform/store/dialect';
import type { FitRule } from '@/lib/backend/sales/search/fit';
import { isUsDefined, ourUnits } from '@/lib/backend/records/our-company/ids';
import { managedBuyers } from './units';

// Both start from the notice's buyer. Each `|| ''` keeps SQLite from looking up a whole list of ids for every notice.

function hasBuyer(condition: RawBuilder<unknown>): RawBuilder<SqlBool> {
  return sql`exists (select 1 from "noticeCompanies" as buyer
    where buyer."noticeId" = notices.id and buyer.role = 'buyer' and ${condition})`;
}

export const myCustomer: FitRule = async (_profile, { db, userId }) => {
  const ids = await managedBuyers(db, userId);
  if (ids.length === 0) return [];
  const when = hasBuyer(sql`buyer."companyId" || '' in ${textList(db, ids)}`);
  return { points: 12, reasons: [{ when, says: { key: 'fit.reasons.myCustomer' } }] };
};

export const ourHistory: FitRule = async (_profile, { db }) => {
  if (!(await isUsDefined(db))) return [];
  const when = hasBuyer(sql`exists (
    select 1 from companies as named cross join companies as twin cross join ledger
    where named.id = buyer."companyId" and twin."mainId" = named."mainId" and ledger."buyerId" = twin.id
      and ledger."projectId" <> notices."projectId" and ledger.day <= notices."publishedAt"
      and ledger.sample = notices.sample and ledger."winnerId" || '' in ${await ourUnits(db)})`);
  return { points: 6, reasons: [{ when, says: { key: 'fit.reasons.ourHistory' } }] };
};
