import type { Db } from '@/lib/backend/platform/store/schema';
import { addDays } from '@/lib/domain/days';
import { toQuery } from '@/lib/domain/route';
import { CORPUS_NOW } from './corpus';

/** So many inputs has each page, so that several views of it are first views. The heaviest come first. */
const INPUTS = 4;

const COMMON_WORDS = ['采购', '项目', '服务', '工程'];
const TRADE_WORDS = ['运维', '信息化', '视频监控', '网络安全'];
const PARTS_OF_NAMES = ['科技', '医院', '建设 工程', 'yxgs'];
const PROVINCES = ['34', '33', '42', '44'];
const ALL = { keyCode: -1 };

type Company = { id: string; name: string };

export function largest(db: Db, role: 'buyer' | 'winner' | 'agency'): Promise<Company[]> {
  const counted = db
    .selectFrom('ledger')
    .select([`${role}Id as id`, ({ fn }) => fn.countAll().as('lots')])
    .groupBy(`${role}Id`);
  return db
    .selectFrom(counted.as('counted'))
    .innerJoin('companies', 'companies.id', 'counted.id')
    .select(['companies.id', 'name'])
    .orderBy('lots', 'desc')
    .limit(INPUTS)
    .execute();
}

/** By each page's name, its addresses in this store: for the whole market, the commonest words, the largest companies. */
export async function mainPages(db: Db): Promise<Map<string, string[]>> {
  const [buyers, winners, agencies] = await Promise.all([
    largest(db, 'buyer'),
    largest(db, 'winner'),
    largest(db, 'agency'),
  ]);
  const carriers = await db
    .selectFrom('companies')
    .select(['id', 'name'])
    .where('operatorId', 'is not', null)
    .where('id', 'in', db.selectFrom('companies').select('parentId'))
    .where('parentId', 'is', null)
    .orderBy('name')
    .execute();
  const newest = (types: number[]): Promise<{ id: string }[]> =>
    db
      .selectFrom('notices')
      .select('id')
      .where('type', 'in', types as never)
      .orderBy('sortKey', 'desc')
      .limit(INPUTS)
      .execute();
  const [tenders, awards] = [await newest([201, 202]), await newest([302])];
  const forecasts = await db
    .selectFrom('forecasts')
    .select('id')
    .where('kind', '<>', 'intention')
    .orderBy('madeOn', 'desc')
    .limit(INPUTS)
    .execute();

  const pages = new Map<string, string[]>();
  for (let at = 0; at < INPUTS; at++) {
    const add = (path: string, label = '', query: object = {}, end = ''): void => {
      const name = label ? `${path} (${label})` : path;
      pages.set(name, [...(pages.get(name) ?? []), `${path}${end && `/${encodeURIComponent(end)}`}${toQuery(query)}`]);
    };
    const [buyer, winner, agency, carrier] = [buyers[at], winners[at], agencies[at], carriers[at % carriers.length]];
    const [common, trade, part, region] = [COMMON_WORDS[at], TRADE_WORDS[at], PARTS_OF_NAMES[at], PROVINCES[at]];
    const endDate = addDays(CORPUS_NOW.slice(0, 10), -at);
    const paged = { pageNo: at + 1 };

    add('/index');
    add('/opportunityCheck', 'as it opens', paged);
    add('/opportunityCheck', 'a common word', { ...ALL, keyword: common, sortField: 'publishedAt' });
    add('/opportunityCheck', 'a trade word in a province', { keyword: trade, region });
    add('/opportunityCheck', 'a common word by fit', { ...ALL, keyword: common, sortField: 'fit' });
    for (const sortField of ['amount', 'bidDeadline']) {
      add('/opportunityCheck', `all by ${sortField}`, { ...ALL, ...paged, sortField });
      add('/opportunityCheck', `ICT by ${sortField}`, { ...paged, sortField });
      add('/opportunityCheck', `a common word by ${sortField}`, { ...ALL, keyword: common, sortField });
    }
    add('/bidsDetails', 'a tender', {}, tenders[at]?.id);
    add('/bidsDetails', 'an award', {}, awards[at]?.id);
    add('/forecastDetails', '', {}, forecasts[at]?.id);
    for (const path of ['/bidsNotice', '/planToBuild', '/purchaser', '/tenderer', '/tenderDetail', '/evaluation'])
      add(path, '', { ...ALL, ...paged });
    add('/bidsNotice', 'a word', { keyword: trade });
    add('/tenderer', 'with branches', { ...ALL, ...paged, branches: true });
    add('/tenderer', 'part of a name', { ...ALL, companyName: part });
    add('/evaluation', 'suppliers', { ...paged, side: 'winner' });
    add('/tenderDetail', 'a province by amount', { ...ALL, region, sortField: 'amount' });
    add('/tenderDetail', 'a word', { ...ALL, keyword: trade });
    add('/companies', '', paged);
    add('/companies', 'part of a name', { keyword: part });
    add('/companyDetail', 'an agency', { id: agency?.id });
    add('/cooperation', 'an unknown name', { company: `青岚${trade}研究中心` });
    add('/portrayalDetail', '', { ...ALL, id: buyer?.id }, buyer?.name);
    add('/portrayalDetail', 'a carrier with branches', { ...ALL, id: carrier?.id, branches: true }, carrier?.name);
    add('/portrayalDetailWin', '', { ...ALL, id: winner?.id }, winner?.name);
    add('/visitBrief', '', { id: buyer?.id }, buyer?.name);
    add('/graphChart', '', { id: buyer?.id }, buyer?.name);
    add('/cooperation', '', { companyId: winner?.id });
    add('/supplierCompare', '', { ...ALL, ids: [winner?.id, winners[(at + 1) % INPUTS]?.id] });
    add('/winnerCheck', '', paged);
    add('/winnerCheck', 'a word', { keyword: trade, region });
    for (const path of ['/dataReport', '/industryReport', '/operatorHome', '/activityStatistics'])
      add(path, '', { ...ALL, endDate });
    add('/industryReport', 'ICT in a province', { region });
    add('/weeklyReport', '', { startDate: addDays(endDate, -6), endDate });
    for (const path of [
      '/absurdAmounts',
      '/customerAwards',
      '/coverage',
      '/sources',
      '/productLines',
      '/operatorGroups',
      '/reread',
      '/imports',
    ])
      add(path);
  }
  return pages;
}
