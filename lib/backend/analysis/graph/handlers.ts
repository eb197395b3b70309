import type { Handlers } from '@/lib/backend/access/handler';
import type { graphCalls } from '@/lib/contract/graph';
import { historyBetween, historyWithOperators } from './cooperation';
import { graphOf } from './graph';
import { pathTo } from './path';
import { regionsOfTies } from './regions';
import { pageOfTies } from './ties';

export const graphHandlers: Handlers<typeof graphCalls> = {
  'POST /workbenches/company/relationship': (query, context) => graphOf(context, query),
  'GET /workbenches/statistic/company/relation': (query, context) => pageOfTies(context, query),
  'GET /workbenches/company/path': (query, context) => pathTo(context, query),
  'POST /workbenches/statistic/project/cooperative/unit': (query, context) => historyBetween(context, query),
  'POST /workbenches/company/statistic/project/cooperative/unit/map': (query, context) => regionsOfTies(context, query),
  'POST /workbenches/statistic/company/operatorRelationProject': (query, context) =>
    historyWithOperators(context, query),
};
