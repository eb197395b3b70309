import { SECOND } from '@/lib/domain/time';
import { jsonDetail, textAt } from '../model/json-reply';
import { definePortal } from '../model/portal';
import { postJson, withQuery } from '../model/requests';
import { jsonList } from '../paging/json-list';
import { categoriesOf, provinceCode } from './categories';

const PAGE_SIZE = 50;
const OUTCOME = { path: 'resultStat', success: '000' };
const ADVANCE_NOTICE = '49';

export const tower = definePortal({
  code: 'tower',
  name: 'portals.names.tower',
  defaultBaseUrl: 'http://www.tower.com.cn',
  pace: { intervalMs: 3 * SECOND },
  regions: 'national',
  backfill: { byDate: false, byRegion: true, byKeyword: false },
  testedAgainst: 'oneCrawler',
  caveats: ['portals.caveats.noResults', 'portals.caveats.noDateFilter'],
  categories: categoriesOf([
    ['notices', 'tenders'],
    ['advance', 'advance'],
  ]),
  feed: (category, { baseUrl }) => ({
    listRequest: ({ page, region }) =>
      postJson(`${baseUrl}/supportal/v1/obp-notice/query-notice`, {
        purchaseNoticeType: '2',
        [category === 'advance' ? 'noticeType' : 'excludeNoticeType']: ADVANCE_NOTICE,
        provAdmCode: provinceCode(region),
        current: page,
        size: PAGE_SIZE,
      }),
    parseList: jsonList({
      outcome: OUTCOME,
      rows: ['data.records'],
      total: 'data.total',
      pageSize: PAGE_SIZE,
      read(row) {
        const id = textAt(row, 'noticeId');
        return {
          row: {
            id,
            source: '中国铁塔在线商务平台',
            title: textAt(row, 'noticeTitle'),
            publishedAt: textAt(row, 'publicationTimeStr', 'publishTime', 'publishDate', 'createTime'),
            url: withQuery(`${baseUrl}/#/noticeDetail`, { id }),
          },
          detail: postJson(`${baseUrl}/supportal/v1/obp-notice/get-notice-by-id`, { id }),
        };
      },
    }),
  }),
  parseDetail: jsonDetail('data.noticeContent', OUTCOME),
});
