import { SECOND } from '@/lib/domain/time';
import { jsonDetail, textAt } from '../model/json-reply';
import { definePortal } from '../model/portal';
import { postJson, withQuery } from '../model/requests';
import { jsonList } from '../paging/json-list';
import { categoriesOf } from './categories';

const PAGE_SIZE = 10;
const OUTCOME = { path: 'success', success: 'true' };
const REQUIREMENTS = '022001';

export const unicom = definePortal({
  code: 'unicom',
  name: 'portals.names.unicom',
  defaultBaseUrl: 'https://www.chinaunicombidding.cn',
  pace: { intervalMs: 5 * SECOND },
  regions: 'national',
  backfill: { byDate: false, byRegion: false, byKeyword: true },
  testedAgainst: 'severalCrawlers',
  obstacle: 'portals.obstacles.challenge',
  caveats: ['portals.caveats.firewall', 'portals.caveats.unicomBodies', 'portals.caveats.noDateFilter'],
  categories: categoriesOf([
    [REQUIREMENTS, 'comments'],
    ['022002', 'openTenders'],
    ['022003', 'inquiries'],
    ['023001', 'resultsByCode'],
    ['023002', 'resultsByCode'],
  ]),
  feed: (annoType, { baseUrl }) => ({
    listRequest: ({ page, keyword }) =>
      postJson(`${baseUrl}/api/v1/bizAnno/getAnnoList`, {
        modeNo: 'BizAnnoVoMtable',
        annoType,
        annoName: keyword,
        pageNo: page,
        pageSize: PAGE_SIZE,
      }),
    // Its types are sometimes wrong, so the title decides a notice's type.
    parseList: jsonList({
      outcome: OUTCOME,
      rows: ['data.records', 'data'],
      pages: 'data.pages',
      total: 'data.total',
      pageSize: PAGE_SIZE,
      read(row) {
        const id = textAt(row, 'id');
        return {
          row: {
            id,
            source: '中国联通采购与招标网',
            title: textAt(row, 'annoName'),
            publishedAt: textAt(row, 'createDate'),
            url: withQuery(`${baseUrl}/bidInformation/detail`, { id }),
            region: textAt(row, 'provinceName'),
            buyer: textAt(row, 'bidCompany'),
            projectNo: textAt(row, 'bidNo'),
          },
          detail: {
            url: `${baseUrl}/api/v1/bizAnno/${annoType === REQUIREMENTS ? 'getAnnoReAnno' : 'getAnnoDetailed'}/${encodeURIComponent(id ?? '')}`,
          },
        };
      },
    }),
  }),
  parseDetail: (reply, entry) =>
    jsonDetail(entry.detail?.url.includes('getAnnoReAnno') ? 'data' : 'data.annoText', OUTCOME)(reply, entry),
});
