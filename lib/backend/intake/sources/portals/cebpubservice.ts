import { SECOND } from '@/lib/domain/time';
import { textOf, titleOf } from '../model/html-page';
import { definePortal } from '../model/portal';
import { withQuery } from '../model/requests';
import { readStamp, readTime } from '../model/stamp';
import { htmlList } from '../paging/html-list';
import { categoriesOf, provinceCode } from './categories';

const ROWS = 'table.table_text tr:has(td a)';

const parseList = htmlList({
  rows: ROWS,
  pageCount({ $ }) {
    const count = /共\s*(\d+)\s*页/.exec($('.pagination').text())?.[1];
    if (count === undefined) return undefined;
    const foundNothing = count === '1' && $('table.table_text th').length > 0 && $('table.table_text td').length <= 1;
    return foundNothing ? 0 : Number(count);
  },
  read(row) {
    const cells = row.children('td');
    const link = cells.find('a').first();
    const id = /urlOpen\(\s*['"]([\w-]+)['"]/.exec(link.attr('href') ?? '')?.[1];
    return {
      row: {
        id,
        source: '中国招标投标公共服务平台',
        title: titleOf(link),
        url: `https://ctbpsp.com/#/bulletinDetail?uuid=${id}`,
        // The page keeps exact times in the cells' ids. Bids close when they are opened.
        publishedAt: readStamp(cells.attr('id')) ?? textOf(cells.eq(4)),
        bidDeadline: readTime(cells.filter('[name=openTime]').attr('id')),
        region: textOf(cells.eq(2)).replace(/[【】]/g, ''),
      },
    };
  },
});

export const cebpubservice = definePortal({
  code: 'cebpubservice',
  name: 'portals.names.cebpubservice',
  defaultBaseUrl: 'https://bulletin.cebpubservice.com',
  pace: { intervalMs: 6 * SECOND },
  regions: 'national',
  backfill: { byDate: true, byRegion: true, byKeyword: true, longestDays: 7 },
  testedAgainst: 'savedPages',
  obstacle: 'portals.obstacles.challenge',
  caveats: ['portals.caveats.listsOnly', 'portals.caveats.firewall'],
  categories: categoriesOf([['88', 'openTenders']]),
  describe: (baseUrl) => ({
    source: '中国招标投标公共服务平台',
    rules: {
      format: 'html',
      url: `${baseUrl}/xxfbcmses/search/bulletin.html?categoryId={category}&dates=300&page=1`,
      pageUrl: `${baseUrl}/xxfbcmses/search/bulletin.html?categoryId={category}&dates=300&page={page}`,
      rows: ROWS,
      title: 'a',
      link: 'a@href',
      date: 'td@id',
      region: 'td:nth-child(3)',
      linkUrl: 'https://ctbpsp.com/#/bulletinDetail?uuid={link}',
      bodyFrom: 'none',
    },
  }),
  feed: (categoryId, { baseUrl }) => ({
    listRequest: ({ page, from, to, region, keyword, today }) => ({
      url: withQuery(`${baseUrl}/xxfbcmses/search/bulletin.html`, {
        categoryId,
        page,
        // The site's own form sends the start of its longest period, 300 months.
        dates: 300,
        searchDate: today && `${Number(today.slice(0, 4)) - 25}${today.slice(4).replace('02-29', '02-28')}`,
        word: keyword,
        area: provinceCode(region),
        startcheckDate: from,
        endcheckDate: to && `${to} 23:59:59`,
      }),
    }),
    parseList,
  }),
});
