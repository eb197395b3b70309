import { SECOND } from '@/lib/domain/time';
import { bodyFromMarkup } from '../model/body';
import { resolveLink } from '../model/html-page';
import { plainTitle, textAt } from '../model/json-reply';
import { definePortal } from '../model/portal';
import { postForm } from '../model/requests';
import { jsonList } from '../paging/json-list';
import { categoriesOf } from './categories';

const parseList = jsonList({
  rows: ['custom.infodata'],
  read(row, replyUrl) {
    const link = textAt(row, 'infourl');
    const url = resolveLink(link, replyUrl);
    const { html, attachments } = bodyFromMarkup(textAt(row, 'infocontent') ?? '', replyUrl);
    const title = plainTitle(textAt(row, 'title'));
    const publishedAt = textAt(row, 'infodate');
    return {
      row: { id: link, source: '宜昌市公共资源交易网', title, publishedAt, url, region: '湖北省宜昌市', html },
      attachments,
    };
  },
});

/** An Epoint site that is read through its page builder rather than its search. */
export const yichang = definePortal({
  code: 'epoint-yichang',
  name: 'portals.names.epointYichang',
  defaultBaseUrl: 'https://ggzy.sc.yichang.gov.cn',
  pace: { intervalMs: 3 * SECOND },
  regions: ['4205'],
  backfill: { byDate: false, byRegion: false, byKeyword: false },
  testedAgainst: 'oneCrawler',
  caveats: ['portals.caveats.captcha', 'portals.caveats.noDateFilter'],
  categories: categoriesOf([
    ['003001004', 'worksCandidates'],
    ['003001005', 'worksResults'],
  ]),
  openCategories: true,
  feed: (categoryNum, { baseUrl }) => ({
    listRequest: ({ page }) =>
      postForm(`${baseUrl}/EpointWebBuilder/rest/secaction/getSecInfoListYzm`, {
        siteGuid: '7eb5f7f1-9041-43ad-8e13-8fcb82ea831a',
        categoryNum,
        pageindex: page - 1,
        pagesize: 20,
      }),
    parseList,
  }),
});
