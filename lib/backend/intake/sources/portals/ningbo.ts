import { SECOND } from '@/lib/domain/time';
import { bodyFromMarkup } from '../model/body';
import { textAt } from '../model/json-reply';
import { definePortal } from '../model/portal';
import { postJson, withQuery } from '../model/requests';
import { jsonList } from '../paging/json-list';
import { categoriesOf } from './categories';

// Each row carries a whole Word document's markup.
const PAGE_SIZE = 20;

export const ningbo = definePortal({
  code: 'ningbo',
  name: 'portals.names.ningbo',
  defaultBaseUrl: 'https://ygcg.nbcqjy.org',
  pace: { intervalMs: 3 * SECOND },
  regions: ['3302'],
  backfill: { byDate: false, byRegion: false, byKeyword: false },
  testedAgainst: 'oneCrawler',
  caveats: ['portals.caveats.noResults', 'portals.caveats.noDateFilter'],
  categories: categoriesOf([['21', 'tenders']]),
  openCategories: true,
  describe: (baseUrl) => ({
    source: '宁波市阳光采购服务平台',
    rules: {
      format: 'json',
      url: `${baseUrl}/api/Portal/GetBulletinList`,
      postBody: `{"classID":"{category}","pageIndex":{page},"pageSize":${PAGE_SIZE}}`,
      rows: 'body.data.bulletinList',
      title: 'bulletinTitle|title',
      link: 'autoId|bulletinId|id',
      date: 'publishDate',
      area: '3302',
      linkUrl: `${baseUrl}/detail?bulletinId={link}`,
      bodyFrom: 'row',
      body: 'bulletinContent|content',
    },
  }),
  feed: (classID, { baseUrl }) => ({
    listRequest: ({ page }) =>
      postJson(`${baseUrl}/api/Portal/GetBulletinList`, { classID, pageIndex: page, pageSize: PAGE_SIZE }),
    parseList: jsonList({
      outcome: { path: 'header.resultType', success: '1' },
      rows: ['body.data.bulletinList', 'body.data.list', 'body.data.rows', 'body.data'],
      read(row, replyUrl) {
        const id = textAt(row, 'autoId', 'bulletinId', 'id');
        const { html, attachments } = bodyFromMarkup(textAt(row, 'bulletinContent', 'content') ?? '', replyUrl);
        return {
          row: {
            id,
            source: '宁波市阳光采购服务平台',
            title: textAt(row, 'bulletinTitle', 'title'),
            publishedAt: textAt(row, 'publishDate'),
            url: withQuery(`${baseUrl}/detail`, { bulletinId: id }),
            region: '浙江省宁波市',
            projectNo: textAt(row, 'prjNo'),
            html,
          },
          attachments,
        };
      },
    }),
  }),
});
