import type { Handlers } from '@/lib/backend/access/handler';
import { inScope } from '@/lib/backend/access/scope';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { idsOfCompanies } from '@/lib/backend/records/companies/families';
import { findMain } from '@/lib/backend/records/companies/find';
import type { visitCalls } from '@/lib/contract/visits';
import { formatDay } from '@/lib/domain/time';

const LISTED = 50;

export const visitHandlers: Handlers<typeof visitCalls> = {
  'GET /workbenches/customer/visits': ({ companyId }, { db, actor }) =>
    db
      .selectFrom('visits')
      .innerJoin('users as owners', 'owners.id', 'visits.ownerId')
      .select(['visits.id', 'day', 'visits.note', 'ownerId', 'owners.name as owner'])
      .where('companyId', 'in', idsOfCompanies([companyId]))
      .where(inScope(actor, 'visits.ownerId'))
      .orderBy('day', 'desc')
      .orderBy('visits.createdAt', 'desc')
      .limit(LISTED)
      .execute(),

  'POST /workbenches/customer/addVisit': async ({ companyId, note, day }, { db, actor, now }) => {
    await findMain(db, companyId);
    const visit = { id: newId(), companyId, note, day: day ?? formatDay(now), ownerId: actor.userId, createdAt: now };
    await db.insertInto('visits').values(visit).execute();
    return { id: visit.id };
  },

  'POST /workbenches/customer/deleteVisit': async ({ id }, { db, actor }) => {
    const own = db.deleteFrom('visits').where('id', '=', id).where(inScope(actor, 'visits.ownerId'));
    if (!(await own.returning('id').executeTakeFirst())) throw new Failure('notFound', { key: 'visit.notes.notFound' });
    return null;
  },
};
