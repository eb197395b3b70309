import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Scoped } from '@/lib/backend/access/scope';
import { refOf } from '@/lib/backend/records/companies/find';
import { idsIn, lastNoticeDays } from '@/lib/backend/records/companies/units';
import { Failure } from '@/lib/backend/platform/core/failure';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate, sortDirection } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Output } from '@/lib/contract';
import type { Customer, CustomerQuery } from '@/lib/contract/customers';
import type { Page } from '@/lib/contract/paging';
import { customerUnits, isVisibleTo } from './units';

export interface Viewer {
  db: Db;
  actor: Scoped;
}

const UNITS_SHOWN = 100;

/** Over a row of `customers`: none of its names is that of a company in the notices. */
export const IS_UNMATCHED = sql<SqlBool>`not exists (
  select 1 from "customerNames" as names join companies on companies.id = names."companyId"
  where names."customerId" = customers.id)`;

export function customersWanted({ db, actor }: Viewer, query: CustomerQuery & { id?: string }): RawBuilder<SqlBool> {
  const { id, keyword, level, industry, managerId, companyId } = query;
  const words = keyword?.split(/\s+/).filter(Boolean) ?? [];
  const conditions = [
    isVisibleTo(actor),
    id && sql`customers.id = ${id}`,
    level && sql`customers.level = ${level}`,
    industry && sql`customers.industry = ${industry}`,
    managerId && sql`customers."managerId" = ${managerId}`,
    query.unmatched && IS_UNMATCHED,
    companyId &&
      sql`customers.id in (select key from ${customerUnits(db, isVisibleTo(actor))} as units where "companyId" = ${companyId})`,
    ...words.map(
      (word) =>
        sql`customers.id in (select "customerId" from "customerNames" as names where ${contains(db, 'names.name', word)})`,
    ),
  ];
  return sql`(${sql.join(conditions.filter(Boolean), sql` and `)})`;
}

export async function listCustomers(viewer: Viewer, query: CustomerQuery & { id?: string }): Promise<Page<Customer>> {
  const { db } = viewer;
  const { sortField = 'level' } = query;
  const direction = sortDirection(query, sortField === 'updatedAt' ? 'desc' : 'asc');
  const customers = db
    .selectFrom('customers')
    .innerJoin('users', 'users.id', 'managerId')
    .selectAll('customers')
    .select('users.name as manager')
    .where(customersWanted(viewer, query))
    .orderBy(sql`${sql.ref(`customers.${sortField}`)} ${sql.raw(direction)} nulls last, customers.name, customers.id`);
  const page = await paginate(db, customers, query);
  const ids = page.rows.map(({ id }) => id);
  if (ids.length === 0) return { ...page, rows: [] };
  const [names, lastDays] = await Promise.all([
    db
      .selectFrom('customerNames as names')
      .leftJoin('companies', 'companies.id', 'companyId')
      .select(['customerId', 'names.name', 'mainId'])
      .where('customerId', 'in', ids)
      .orderBy('position')
      .execute(),
    lastNoticeDays(db, customerUnits(db, sql`customers.id in (${sql.join(ids)})`), 'buyer'),
  ]);
  return mapPage(page, (row) => {
    const own = names.filter(({ customerId }) => customerId === row.id);
    return {
      ...row,
      subUnits: row.subUnits === 1,
      aliases: [...new Set(own.slice(1).map(({ name }) => name))],
      companyId: own.find(({ mainId }) => mainId)?.mainId ?? null,
      lastNoticeOn: lastDays.get(row.id) ?? null,
    };
  });
}

export async function customerDetail(viewer: Viewer, id: string): Promise<Output<'GET /workbenches/customer/detail'>> {
  const { db } = viewer;
  const [customer] = (await listCustomers(viewer, { id })).rows;
  if (!customer) throw new Failure('notFound', { key: 'customers.errors.notFound' });
  const units = db
    .selectFrom('companies')
    .select(['id', 'name', 'place'])
    .where('id', 'in', await idsIn(db, customerUnits(db, sql`customers.id = ${id}`)))
    .whereRef('id', '=', 'mainId')
    .orderBy(sql`length(name), name, id`);
  const { rows, totalRows } = await paginate(db, units, { pageSize: UNITS_SHOWN });
  return { ...customer, units: rows.map(refOf), unitCount: totalRows };
}
