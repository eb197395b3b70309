import type { Handlers } from '@/lib/backend/access/handler';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import { inSlowLane } from '@/lib/backend/platform/store/slow-lane';
import type { activityCalls } from '@/lib/contract/activity';
import type { reportCalls } from '@/lib/contract/reports';
import { risingCompanies } from './activity/companies';
import { teamActivity } from './activity/team';
import { dataReport } from './data/report';
import { industryReport } from './industry/report';
import { regionGroups } from './operators/regions';
import { operatorReport } from './operators/report';
import { newsOf } from './saved/news';
import { addSaved, editSaved, listSaved, ownReport } from './saved/store';
import { visitBrief } from './visit/report';
import { weeklyReport } from './weekly/report';

export const reportHandlers: Handlers<typeof reportCalls & typeof activityCalls> = {
  'GET /workbenches/report/data': (query, context) => dataReport(context, query),
  'GET /workbenches/report/industry': (query, context) => industryReport(inSlowLane(context), query),
  'GET /workbenches/report/operators': (query, context) => operatorReport(inSlowLane(context), query),
  'GET /workbenches/report/weekly': (query, context) => weeklyReport(inSlowLane(context), query),
  'GET /workbenches/report/visit': (query, context) => visitBrief(context, query),
  'GET /workbenches/miscellaneous/area/tree/map': (filter, context) => regionGroups(context, filter),
  'GET /workbenches/statistic/activity/companies': (query, context) => risingCompanies(context, query),
  'GET /workbenches/pursuit/activity': (query, context) => teamActivity(context, query),

  'GET /workbenches/report/saved/list': (_input, context) => listSaved(context),

  'POST /workbenches/report/saved/add': async (input, context) => ({ id: await addSaved(context, input) }),

  'POST /workbenches/report/saved/edit': async (input, context) => {
    await editSaved(context, input);
    return null;
  },

  'POST /workbenches/report/saved/send': async ({ id }, context) => {
    const news = await newsOf(context, await ownReport(context, id));
    await context.db.transaction().execute((tx) => notify(tx, news, context.now));
    return null;
  },

  'POST /workbenches/report/saved/delete': async ({ id }, context) => {
    await ownReport(context, id);
    await context.db.deleteFrom('savedReports').where('id', '=', id).execute();
    return null;
  },
};
