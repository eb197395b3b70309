import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { rightsOf } from '@/lib/backend/access/actor';
import { inScope, type Scoped } from '@/lib/backend/access/scope';
import { companyIdsOf, namesOneOf, unitsOf, type Units } from '@/lib/backend/records/companies/units';
import type { Searcher } from '@/lib/backend/sales/search/searcher';
import type { Db } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import { textList } from '@/lib/backend/platform/store/dialect';
import { DAY, formatDay } from '@/lib/domain/time';
import type { NoticeFilter } from '@/lib/contract/notice-query';

type Condition = RawBuilder<SqlBool>;

export const isVisibleTo = (actor: Scoped): Condition => inScope(actor, 'customers.managerId');

export const isManagedBy = (userId: string): Condition => sql`customers."managerId" = ${userId}`;

/** The companies of the customers that meet the conditions, keyed by customer. */
export function customerUnits(db: Db, ...conditions: Condition[]): Units {
  return unitsOf(
    db,
    sql`(select customers.id as key, names."companyId", names.stem, customers."subUnits"
      from customers join "customerNames" as names on names."customerId" = customers.id
      where ${sql.join([sql`1 = 1`, ...conditions], sql` and `)})`,
  );
}

/** Every id under which notices name the customers that a user manages. */
export const managedBuyers = remembered((db, userId: string) =>
  companyIdsOf(db, customerUnits(db, isManagedBy(userId))),
);

/** Over a row of `notices`, with a condition on its `buyer`, a row of `noticeCompanies`. */
export function hasBuyer(condition: RawBuilder<unknown>): Condition {
  return sql`exists (select 1 from "noticeCompanies" as buyer
    where buyer."noticeId" = notices.id and buyer.role = 'buyer' and ${condition})`;
}

// The `|| ''` keeps SQLite from looking up the whole list for every notice.
export const hasBuyerAmong = (db: Db, ids: string[]): Condition =>
  hasBuyer(sql`buyer."companyId" || '' in ${textList(db, ids)}`);

export interface BuyersCustomer {
  companyId: string;
  id: string;
  name: string;
  manager: string;
}

/** The customers in the actor's scope that these buyers are, or are sub-units of. */
export async function customersOfBuyers(db: Db, actor: Scoped, buyerIds: string[]): Promise<BuyersCustomer[]> {
  if (buyerIds.length === 0) return [];
  return db
    .selectFrom(customerUnits(db, isVisibleTo(actor)).as('units'))
    .innerJoin('customers', 'customers.id', 'units.key')
    .innerJoin('users', 'users.id', 'customers.managerId')
    .select(['units.companyId', 'customers.id', 'customers.name', 'users.name as manager'])
    .where('units.companyId', 'in', [...new Set(buyerIds)])
    .orderBy('customers.name', 'desc')
    .execute();
}

/** For so few days, asking each notice for its buyer is quicker than gathering all that the customers ever bought. */
const FEW_DAYS = 7;

/** The notice search's conditions about customers. */
export async function customerConditions(
  { db, userId, now }: Searcher,
  { myCustomers, customerId, startDate = '' }: NoticeFilter,
): Promise<Condition[]> {
  if (myCustomers && !customerId && startDate >= formatDay(now - FEW_DAYS * DAY)) {
    const ids = await managedBuyers(db, userId);
    return [ids.length > 0 ? hasBuyerAmong(db, ids) : sql`1 = 0`];
  }
  const wanted = myCustomers ? [isManagedBy(userId)] : [];
  if (customerId) wanted.push(sql`customers.id = ${customerId}`, isVisibleTo(await scopeOf(db, userId)));
  return wanted.length > 0 ? [await namesOneOf(db, [[customerUnits(db, ...wanted), 'buyer']])] : [];
}

async function scopeOf(db: Db, userId: string): Promise<Scoped> {
  const user = await db.selectFrom('users').select('organisationId').where('id', '=', userId).executeTakeFirstOrThrow();
  const { dataScope } = await rightsOf(db, userId);
  return { userId, dataScope, ...user };
}
