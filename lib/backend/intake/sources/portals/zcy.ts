import { SECOND } from '@/lib/domain/time';
import { regionUnder } from '../model/entry';
import { jsonDetail, plainTitle, textAt } from '../model/json-reply';
import { definePortal, type Portal } from '../model/portal';
import { postJson, withQuery } from '../model/requests';
import { jsonList } from '../paging/json-list';
import { categoriesOf } from './categories';
import { sourceOf, type Member } from './family';

// Anhui answers 429 to larger pages.
const PAGE_SIZE = 15;
const OUTCOME = { path: 'success', success: 'true' };

function zcyPortal(member: Member): Portal {
  const { code, name, site, categories } = member;
  return definePortal({
    code,
    name,
    defaultBaseUrl: site?.baseUrl ?? null,
    pace: { intervalMs: 6 * SECOND },
    regions: site ? [site.region] : [],
    backfill: { byDate: true, byRegion: false, byKeyword: false, longestDays: 7 },
    testedAgainst: 'standIn',
    caveats: [site ? 'portals.caveats.presetCodes' : 'portals.caveats.zcyHost', 'portals.caveats.firewall'],
    categories,
    openCategories: true,
    feed: (categoryCode, { baseUrl }) => ({
      listRequest: ({ page, from, to }) =>
        postJson(`${baseUrl}/portal/category`, {
          categoryCode,
          pageNo: page,
          pageSize: PAGE_SIZE,
          publishDateBegin: from,
          publishDateEnd: to,
        }),
      parseList: jsonList({
        outcome: OUTCOME,
        rows: ['result.data.data'],
        total: 'result.data.total',
        pageSize: PAGE_SIZE,
        read(row) {
          const articleId = textAt(row, 'articleId');
          return {
            row: {
              id: articleId,
              source: sourceOf(member, baseUrl),
              title: plainTitle(textAt(row, 'title')),
              publishedAt: textAt(row, 'publishDate'),
              url: withQuery(`${baseUrl}/site/detail`, { articleId }),
              region: regionUnder(site?.region, textAt(row, 'districtName')),
            },
            detail: { url: withQuery(`${baseUrl}/portal/detail`, { articleId }) },
          };
        },
      }),
    }),
    parseDetail: jsonDetail('result.data.content', OUTCOME),
  });
}

const SITES: Member[] = [
  {
    code: 'zcy-zhejiang',
    name: 'portals.names.zcyZhejiang',
    site: { baseUrl: 'https://zfcg.czt.zj.gov.cn', source: '浙江政府采购网', region: '33' },
    categories: categoriesOf([
      ['110-600268', 'intentions'],
      ['110-684034', 'tendersByCode'],
      ['110-511933', 'tendersByCode'],
      ['110-188043', 'resultsByCode'],
      ['110-631167', 'resultsByCode'],
    ]),
  },
  {
    code: 'zcy-guangxi',
    name: 'portals.names.zcyGuangxi',
    site: { baseUrl: 'https://zfcg.gxzf.gov.cn', source: '广西政府采购网', region: '45' },
    categories: categoriesOf([
      ['ZcyAnnouncement1', 'tenders'],
      ['ZcyAnnouncement2', 'results'],
    ]),
  },
  {
    code: 'zcy-anhui',
    name: 'portals.names.zcyAnhui',
    site: { baseUrl: 'https://www.ccgp-anhui.gov.cn', source: '安徽省政府采购网', region: '34' },
    categories: categoriesOf([
      ['ZcyAnnouncement1', 'intentions'],
      ['ZcyAnnouncement2', 'tenders'],
      ['ZcyAnnouncement3', 'corrections'],
      ['ZcyAnnouncement4', 'results'],
      ['ZcyAnnouncement5', 'contracts'],
    ]),
  },
  { code: 'zcy', name: 'portals.names.zcy', categories: [] },
];

export const zcyPortals = SITES.map(zcyPortal);
