import { sql } from 'kysely';
import { lastNoticeDays } from '@/lib/backend/records/companies/units';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Watch, WatchQuery } from '@/lib/contract/watches';
import type { Page } from '@/lib/contract/paging';
import { WATCH_KINDS } from '@/lib/domain/customers';
import { WATCHED_ROLE, watchUnits } from './feed';

export async function listWatches(
  { db, actor }: ActorContext,
  query: WatchQuery & { id?: string },
): Promise<Page<Watch>> {
  const { id, kind, group, companyId, companyName = '' } = query;
  const watches = db
    .selectFrom('watches')
    .leftJoin('companies', 'companies.id', 'companyId')
    .selectAll('watches')
    .select('mainId')
    .where((where) => where.and({ ownerId: actor.userId, 'watches.id': id, kind, group }))
    .where(contains(db, 'watches.name', companyName.trim()))
    .$if(companyId !== undefined, (all) => all.where('companyId', 'in', idsOfCompanies([companyId ?? ''])))
    .orderBy('createdAt', 'desc')
    .orderBy('watches.id');
  const page = await paginate(db, watches, query);
  const isShown = sql`id in (${sql.join(['', ...page.rows.map((row) => row.id)])})`;
  const days = await Promise.all(
    WATCH_KINDS.map((each) => lastNoticeDays(db, watchUnits(db, each, isShown), WATCHED_ROLE[each])),
  );
  return mapPage(page, ({ id, name, kind, group, createdAt, mainId, subUnits, alerts }) => ({
    ...{ id, name, kind, group, createdAt },
    companyId: mainId,
    subUnits: subUnits === 1,
    alerts: alerts === 1,
    lastNoticeOn: days[WATCH_KINDS.indexOf(kind)]?.get(id) ?? null,
  }));
}

export async function requireWatch(context: ActorContext, id: string): Promise<Watch> {
  const [watch] = (await listWatches(context, { id })).rows;
  if (!watch) throw new Failure('notFound', { key: 'watches.notFound' });
  return watch;
}
