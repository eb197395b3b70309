import type { Handlers } from '@/lib/backend/access/handler';
import { searcherOf } from '@/lib/backend/sales/search/searcher';
import { topBrands } from '@/lib/backend/analysis/statistics/brands';
import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import { pageOfParties } from '@/lib/backend/analysis/statistics/ranking';
import type { portraitCalls } from '@/lib/contract/portraits';
import { SIDES } from '@/lib/domain/evaluation';
import { againstBudget } from './budget';
import { callsByMonth, frequentWords } from './notices';
import { profileOf } from './profile';
import { summaryOf } from './summary';
import { trendOf } from './trend';

export const portraitHandlers: Handlers<typeof portraitCalls> = {
  'POST /workbenches/company/search': (query, context) => pageOfParties(context, query),

  'GET /workbenches/statistic/company/topTen': async (filter, context) =>
    (await pageOfParties(context, { ...filter, side: 'buyer', pageSize: 10 })).rows,

  'GET /workbenches/statistic/wtb/company/topTen': async (filter, context) =>
    (await pageOfParties(context, { ...filter, side: 'winner', pageSize: 10 })).rows,

  'POST /workbenches/company/detail/info': ({ id, branches }, context) => profileOf(context, id, branches),

  'GET /workbenches/enterpriseInfo/getCycle/{id}': async ({ id, side, branches }, context) => {
    const years = await Promise.all(
      (side ? [side] : SIDES).map((each) => groupsOf(context, { [`${each}Id`]: [id], branches }, 'year')),
    );
    return [...new Set(years.flat().map(({ key }) => Number(key)))].sort((a, b) => b - a);
  },

  'POST /workbenches/statistic/companyDetail': ({ side, ...filter }, context) => summaryOf(context, filter, side),

  'POST /workbenches/statistic/company/tender/trend': (filter, context) => trendOf(context, filter),

  'POST /workbenches/statistic/company/detail/business': async (filter, context) => {
    const [productLines, methods, industries, brands] = await Promise.all([
      groupsOf(context, filter, 'productLine'),
      groupsOf(context, filter, 'method', { order: 'lots' }),
      groupsOf(context, filter, 'industry'),
      topBrands(context, filter),
    ]);
    return { productLines, methods, industries, brands };
  },

  'POST /workbenches/company/statistic/company/detail/map': async (filter, context) => ({
    provinces: await groupsOf(context, filter, 'province'),
    cities: await groupsOf(context, filter, 'city'),
    counties: await groupsOf(context, filter, 'county'),
  }),

  'GET /workbenches/company/operators': (filter, context) => groupsOf(context, filter, 'operator'),

  'POST /workbenches/statistic/month/company/budget': (filter, context) => againstBudget(context, filter),

  'POST /workbenches/statistic/company/calls': (query, context) => callsByMonth(searcherOf(context), query),

  'POST /workbenches/statistic/find/highFrequency': (query, context) => frequentWords(searcherOf(context), query, 30),

  'POST /workbenches/statistic/find/highFrequency/500': (query, context) =>
    frequentWords(searcherOf(context), query, 500),
};
