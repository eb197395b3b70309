import { SECOND } from '@/lib/domain/time';
import { resolveLink, textOf, titleOf } from '../model/html-page';
import { definePortal, type Category } from '../model/portal';
import { htmlList } from '../paging/html-list';
import { scriptedPageCount, staticPageName } from '../paging/static-pages';
import { articleNumber, CCGP_SOURCE, parseCcgpDetail } from './ccgp-detail';

const LEVELS = ['zygg', 'dfgg'] as const;
const FOLDERS = 'gkzb xjgg jzxtpgg jzxcs dylygg zgysgg zbgg cjgg gzgg fblbgg qtgg'.split(' ');

// A list holds 25 pages. The mixed ones turn over within hours, so each type is read by itself.
const categories = LEVELS.flatMap((level): Category[] => [
  ...FOLDERS.map((folder) => ({
    code: `${level}/${folder}`,
    label: { key: 'portals.categories.ccgp' as const, values: { level, folder } },
  })),
  { code: level, label: { key: 'portals.categories.ccgp', values: { level, folder: 'all' } }, optional: true },
]);

// The folder can disagree with the title, so it is not passed on as the notice's type.
const parseList = htmlList({
  rows: 'ul.c_list_bid > li',
  pageCount: scriptedPageCount,
  read(row, page) {
    const link = row.find('a').first();
    const url = resolveLink(link.attr('href'), page.url);
    const [publishedAt, region, buyer] = [0, 1, 2].map((index) => textOf(row.find('em:not([rel])').eq(index)));
    return {
      row: {
        id: articleNumber(url) ?? url,
        source: CCGP_SOURCE,
        title: titleOf(link),
        url,
        publishedAt,
        region,
        buyer,
      },
      detail: url ? { url } : undefined,
    };
  },
});

export const ccgp = definePortal({
  code: 'ccgp',
  name: 'portals.names.ccgp',
  defaultBaseUrl: 'http://www.ccgp.gov.cn',
  pace: { intervalMs: 3 * SECOND },
  regions: 'national',
  backfill: { byDate: false, byRegion: false, byKeyword: false },
  testedAgainst: 'savedPages',
  caveats: ['portals.caveats.shortLists', 'portals.caveats.dataCentres'],
  categories,
  describe: (baseUrl) => ({
    source: CCGP_SOURCE,
    idIn: articleNumber,
    rules: {
      format: 'html',
      url: `${baseUrl}/cggg/{category}/index.htm`,
      pageUrl: `${baseUrl}/cggg/{category}/index_{page-1}.htm`,
      rows: 'ul.c_list_bid > li',
      title: 'a',
      link: 'a@href',
      date: 'em:not([rel])',
      region: 'em:not([rel]):eq(1)',
      buyer: 'em:not([rel]):eq(2)',
      body: 'div.vF_detail_content',
    },
  }),
  feed: (category, { baseUrl }) => ({
    listRequest: ({ page }) => ({ url: `${baseUrl}/cggg/${category}/${staticPageName(page, 'htm')}` }),
    parseList,
  }),
  parseDetail: parseCcgpDetail,
});
