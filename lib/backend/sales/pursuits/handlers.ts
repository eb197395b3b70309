import { sql } from 'kysely';
import { inScope, scopeIn, type Scoped } from '@/lib/backend/access/scope';
import type { Handlers } from '@/lib/backend/access/handler';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { PursuitQuery } from '@/lib/contract/pursuits';
import { alikeInMinute, type Instant } from '@/lib/domain/time';
import type { pursuitCalls } from '@/lib/contract/pursuits';
import { answer } from './approval';
import { calendarFeed } from './calendar';
import { change, editing } from './change';
import { pursuitDetail } from './detail';
import { addNote, move, plan, unfollow } from './edits';
import { chosenNotices, follow } from './follow';
import { assign, transfer } from './hand-on';
import { boardOf, listPursuits, pursuitsOfProject } from './list';
import { activeHolder, findColleagues } from './people';
import { isFollowed } from './rows';
import { holdersOf, teamOf } from './team';
import { checklistSheet } from '@/lib/backend/sales/decision/checklist';
import { assignRows, pursuitChecklist, tick } from './checklist';

const pageAt = remembered((db, actor: Scoped, now: Instant, query: PursuitQuery) =>
  listPursuits({ db, actor, now }, query),
);
const teamAt = remembered(teamOf);

export const pursuitHandlers: Handlers<typeof pursuitCalls> = {
  'GET /workbenches/pursuit/page': (query, { db, actor, now }) => pageAt(db, scopeIn(actor), alikeInMinute(now), query),
  'GET /workbenches/pursuit/board': (filter, context) => boardOf(context, filter),
  'GET /workbenches/pursuit/detail': ({ id }, context) => pursuitDetail(context, id),
  'GET /feeds/calendar/{token}': ({ token }, context) => calendarFeed(context, token),

  'GET /workbenches/pursuit/ofNotice/{id}': ({ id }, context) => pursuitsOfProject(context, id),
  'GET /workbenches/pursuit/holders': ({ ids }, context) => holdersOf(context, ids),
  'GET /workbenches/pursuit/team': (_input, { db, actor, now }) => teamAt(db, scopeIn(actor), alikeInMinute(now)),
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
