import { DAY, formatDay, MINUTE, SECOND, startOf } from '@/lib/domain/time';
import { bodyOf, findBody } from '../model/body';
import { fillRow } from '../model/entry';
import { readHtml, resolveLink, textOf } from '../model/html-page';
import { plainTitle, textAt } from '../model/json-reply';
import { definePortal, type Portal } from '../model/portal';
import { postForm } from '../model/requests';
import { jsonList } from '../paging/json-list';
import { categoriesOf, provinceCode } from './categories';

const parseList = jsonList({
  outcome: { path: 'code', success: '200', faults: { 829: 'captcha', 800: 'slowDown', 804: 'tooWide' } },
  rows: ['data.records'],
  pages: 'data.pages',
  total: 'data.total',
  pageSize: 20,
  cap: 1000,
  read(row, replyUrl) {
    const url = resolveLink(textAt(row, 'url'), replyUrl);
    return {
      row: {
        id: textAt(row, 'id') ?? url,
        source: '全国公共资源交易平台',
        title: plainTitle(textAt(row, 'title')),
        publishedAt: textAt(row, 'publishTime'),
        url,
        region: [textAt(row, 'provinceText'), textAt(row, 'cityText')].join(''),
      },
      // The listed page is a wrapper round the project's notices.
      detail: url ? { url: url.replace('/html/a/', '/html/b/') } : undefined,
    };
  },
});

/** Notices over a year old are listed from an archive. */
function listPath(from = '', today = ''): string {
  const now = startOf(today);
  const isOld = from !== '' && now !== null && from < formatDay(now - 365 * DAY);
  return `${isOld ? '/his' : ''}/information/pubTradingInfo/getTradList`;
}

const ggzyPortal = (code: string, name: Portal['name'], sourceType: number): Portal =>
  definePortal({
    code,
    name,
    defaultBaseUrl: 'https://www.ggzy.gov.cn',
    pace: { intervalMs: 5 * SECOND, coolOffMs: 15 * MINUTE },
    passing404: true,
    regions: 'national',
    backfill: { byDate: true, byRegion: true, byKeyword: true, longestDays: 1, capped: true },
    testedAgainst: sourceType === 1 ? 'savedPages' : 'oneCrawler',
    caveats: ['portals.caveats.captcha', 'portals.caveats.thousandRows', 'portals.caveats.someBodies'],
    categories: categoriesOf([
      ['0201', 'tenders'],
      ['0202', 'results'],
      ['0203', 'contracts'],
      ['0204', 'corrections'],
      ['0101', 'worksTenders'],
      ['0104', 'worksResults'],
    ]),
    feed: (stage, { baseUrl }) => ({
      listRequest: ({ page, from, to, region, keyword, today }) =>
        postForm(baseUrl + listPath(from, today), {
          SOURCE_TYPE: sourceType,
          DEAL_CLASSIFY: stage.slice(0, 2),
          DEAL_STAGE: stage,
          // A range, else the last three days.
          DEAL_TIME: from ? '06' : '02',
          TIMEBEGIN: from,
          TIMEEND: to,
          DEAL_PROVINCE: provinceCode(region),
          FINDTXT: keyword,
          PAGENUMBER: page,
          isShowAll: 1,
        }),
      parseList,
    }),
    parseDetail(reply, { row }) {
      const page = readHtml(reply);
      const { html, attachments } = bodyOf(page, findBody(page, '#mycontent'));
      // A contract shows when it was signed in the same place.
      const publishedAt = /发布时间[:：](.{10,20})/.exec(textOf(page.$('p.p_o')))?.[1];
      return { row: fillRow(row, { title: textOf(page.$('h4.h4_o').first()), publishedAt, html }), attachments };
    },
  });

export const ggzy = ggzyPortal('ggzy', 'portals.names.ggzy', 1);
export const ggzyCentral = ggzyPortal('ggzy-central', 'portals.names.ggzyCentral', 2);
