import { sql } from 'kysely';
import { refOf } from '@/lib/backend/records/companies/find';
import { Failure } from '@/lib/backend/platform/core/failure';
import { requireDrafts, save } from '@/lib/backend/sales/customers/changes';
import { pickedName, withNames } from '@/lib/backend/sales/customers/draft';
import { isVisibleTo } from '@/lib/backend/sales/customers/units';
import type { ActorContext } from '@/lib/backend/access/handler';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { NearMatch } from '@/lib/contract/customers';
import type { Page, PageQuery } from '@/lib/contract/paging';

export async function listMatches(
  { db, actor }: ActorContext,
  paging: PageQuery,
): Promise<Page<NearMatch> & { searching: boolean }> {
  const waiting = db.selectFrom('customers').select('id').where(isVisibleTo(actor)).where('compared', '=', 0).limit(1);
  const searching = (await waiting.executeTakeFirst()) !== undefined;
  const offers = db
    .selectFrom('customerMatches as offer')
    .innerJoin('customers', 'customers.id', 'customerId')
    .innerJoin('companies', 'companies.id', 'companyId')
    .select(['offer.id', 'customerId', 'companyId', 'customers.name as customer', 'companies.name', 'place'])
    .where(isVisibleTo(actor))
    .where('answered', '=', 0)
    .where(sql<boolean>`offer."companyId" not in (select "companyId" from "customerNames")`)
    .orderBy(sql`customers.name, customers.id, length(companies.name), companies.id`);
  const page = mapPage(await paginate(db, offers, paging), ({ id, customerId, customer, ...company }) => ({
    ...{ id, customerId, customer },
    company: refOf({ ...company, id: company.companyId }),
  }));
  return { ...page, searching };
}

export async function answerMatches(context: ActorContext, ids: string[], same: boolean): Promise<void> {
  const { db, actor } = context;
  const offers = await db
    .selectFrom('customerMatches as offer')
    .innerJoin('customers', 'customers.id', 'customerId')
    .innerJoin('companies', 'companies.id', 'companyId')
    .select(['customerId', 'companies.id', 'companies.name'])
    .where('offer.id', 'in', ids)
    .where(isVisibleTo(actor))
    .execute();
  if (offers.length < new Set(ids).size) throw new Failure('notFound', { key: 'customers.errors.matchGone' });
  await db.updateTable('customerMatches').set({ answered: 1 }).where('id', 'in', ids).execute();
  for (const offer of same ? offers : []) {
    const [former] = await requireDrafts(context, [offer.customerId]);
    await save(context, withNames({ ...former, version: former.version + 1 }, [pickedName(offer)]), former);
  }
}
