import { sql } from 'kysely';
import { inScope } from '@/lib/backend/access/scope';
import type { Handlers } from '@/lib/backend/access/handler';
import { requireProjectId } from '@/lib/backend/records/projects/find';
import type { pursuitCalls } from '@/lib/contract/pursuits';
import { answer } from './approval';
import { calendarFeed } from './calendar';
import { change, editing } from './change';
import { pursuitDetail } from './detail';
import { addNote, move, plan, unfollow } from './edits';
import { chosenNotices, follow } from './follow';
import { assign, transfer } from './hand-on';
import { boardOf, listPursuits } from './list';
import { activeHolder, findColleagues } from './people';
import { isFollowed, isVisibleTo, pursuitOf, selectFor } from './rows';
import { holdersOf, teamOf } from './team';
import { checklistSheet } from '@/lib/backend/sales/decision/checklist';
import { assignRows, pursuitChecklist, tick } from './checklist';

export const pursuitHandlers: Handlers<typeof pursuitCalls> = {
  'GET /workbenches/pursuit/page': (query, context) => listPursuits(context, query),
  'GET /workbenches/pursuit/board': (filter, context) => boardOf(context, filter),
  'GET /workbenches/pursuit/detail': ({ id }, context) => pursuitDetail(context, id),
  'GET /feeds/calendar/{token}': ({ token }, context) => calendarFeed(context, token),

  'GET /workbenches/pursuit/ofNotice/{id}': async ({ id }, { db, actor, now }) => {
    const rows = await selectFor(db, actor, now)
      .where('projectId', '=', await requireProjectId(db, id))
      .where(isVisibleTo(actor))
      .orderBy('createdAt')
      .execute();
    return rows.map((row) => pursuitOf(row, { actor, now }));
  },

  'GET /workbenches/pursuit/holders': ({ ids }, context) => holdersOf(context, ids),
  'GET /workbenches/pursuit/team': (_input, context) => teamOf(context),
  'GET /workbenches/pursuit/owners': (_input, { db, actor }) =>
    findColleagues(
      db,
      actor,
      sql`${inScope(actor, 'users.id')} and users.id in (select "ownerId" from pursuits where ${isFollowed})`,
    ),
  'GET /workbenches/pursuit/colleagues': (_input, { db, actor }) =>
    findColleagues(db, actor, activeHolder('pursuit:edit')),
  'GET /workbenches/pursuit/titles': ({ ids }, { db }) => chosenNotices(db, ids),

  'POST /workbenches/pursuit/follow': ({ ids }, context) => change(context, (held) => follow(held, ids)),
  'POST /workbenches/pursuit/assign': ({ ids, ...handing }, context) =>
    change(context, (held) => assign(held, ids, handing)),
  'POST /workbenches/pursuit/note': async ({ id, note }, context) => {
    await change(context, (held) => addNote(held, id, note));
    return null;
  },

  'GET /workbenches/pursuit/checklist': async ({ id }, context) => (await pursuitChecklist(context, id)).rows,
  'GET /workbenches/pursuit/checklistSheet': async ({ id }, context) => {
    const { pursuit, rows } = await pursuitChecklist(context, id);
    return checklistSheet(pursuit.title, rows, context.t);
  },
  'POST /workbenches/pursuit/tick': (input, context) => tick(context, input),
  'POST /workbenches/pursuit/assignRows': (input, context) => assignRows(context, input),

  'POST /workbenches/pursuit/transfer': editing(transfer),
  'POST /workbenches/pursuit/move': editing(move),
  'POST /workbenches/pursuit/withdraw': editing(answer('withdrawn')),
  'POST /workbenches/pursuit/approve': editing(answer('approved')),
  'POST /workbenches/pursuit/refuse': editing(answer('refused')),
  'POST /workbenches/pursuit/plan': editing(plan),
  'POST /workbenches/pursuit/delete': editing(unfollow),
};
