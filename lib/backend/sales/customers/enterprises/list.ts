import { sql } from 'kysely';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import { holdersOf } from '@/lib/backend/sales/customers/holders';
import type { Viewer } from '@/lib/backend/sales/customers/list';
import { isVisibleTo } from '@/lib/backend/sales/customers/units';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Enterprise, EnterpriseQuery } from '@/lib/contract/key-enterprises';
import type { Page } from '@/lib/contract/paging';

const IS_CLAIMED = sql`(exists (select 1 from "customerNames" as names where names."companyId" = enterprises."companyId")
  or exists (select 1 from companies as twin join "customerNames" as names on names."companyId" = twin.id
    where twin."mainId" = companies."mainId"))`;

export async function listEnterprises({ db, actor }: Viewer, query: EnterpriseQuery): Promise<Page<Enterprise>> {
  const { keyword = '', tag, industry, claimed, region = [] } = query;
  const conditions = [
    sql`1 = 1`,
    ...keyword.split(/\s+/).map((word) => word && contains(db, 'enterprises.name', word)),
    tag && sql`enterprises.id in (select "enterpriseId" from "enterpriseTags" where tag = ${tag})`,
    industry && sql`industry = ${industry}`,
    region.length > 0 && inRegions('region', region),
    claimed !== undefined && (claimed ? IS_CLAIMED : sql`not ${IS_CLAIMED}`),
  ];
  const enterprises = db
    .selectFrom('enterprises')
    .leftJoin('companies', 'companies.id', 'companyId')
    .selectAll('enterprises')
    .select('mainId')
    .where(sql<boolean>`${sql.join(conditions.filter(Boolean), sql` and `)}`)
    .orderBy('enterprises.name')
    .orderBy('enterprises.id');
  const page = await paginate(db, enterprises, query);
  if (page.rows.length === 0) return { ...page, rows: [] };
  const holders = await holdersOf(
    db,
    page.rows.map(({ companyId }) => companyId),
  );
  const [tags, visible] = await Promise.all([
    db
      .selectFrom('enterpriseTags')
      .selectAll()
      .where(
        'enterpriseId',
        'in',
        page.rows.map(({ id }) => id),
      )
      .orderBy('tag')
      .execute(),
    db
      .selectFrom('customers')
      .select('id')
      .where('id', 'in', ['', ...[...holders.values()].map(({ id }) => id)])
      .where(isVisibleTo(actor))
      .execute(),
  ]);
  return mapPage(page, ({ mainId, ...row }) => {
    const holder = holders.get(row.companyId);
    return {
      ...row,
      companyId: mainId,
      tags: tags.flatMap(({ enterpriseId, tag }) => (enterpriseId === row.id ? tag : [])),
      manager: holder?.manager ?? null,
      customerId: visible.find(({ id }) => id === holder?.id)?.id ?? null,
    };
  });
}
