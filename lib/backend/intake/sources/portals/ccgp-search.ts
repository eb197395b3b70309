import { MINUTE, SECOND } from '@/lib/domain/time';
import { resolveLink, textOf, tidy } from '../model/html-page';
import { definePortal } from '../model/portal';
import { withQuery } from '../model/requests';
import { htmlList } from '../paging/html-list';
import { categoriesOf } from './categories';
import { articleNumber, CCGP_SOURCE, parseCcgpDetail } from './ccgp-detail';

const PAGE_SIZE = 20;
const CITIES_APART = ['2102', '3302', '3502', '3702', '4403'];

function zoneId(region: string): string {
  const city = CITIES_APART.find((code) => code.startsWith(region.slice(0, 2)));
  if (!city) return region.slice(0, 2);
  return region.startsWith(city) ? city : `${region.slice(0, 2)} not ${city}`;
}

const parseList = htmlList({
  rows: 'ul.vT-srch-result-list-bid > li',
  pageCount({ $ }) {
    const total = /共找到\s*(\d+)/.exec($('body').text())?.[1];
    return total === undefined ? undefined : Math.ceil(Number(total) / PAGE_SIZE);
  },
  read(row, page) {
    const link = row.find('a').first();
    const url = resolveLink(link.attr('href'), page.url);
    const facts = row.children('span').clone();
    facts.find('strong').replaceWith('|');
    const [publishedAt, ...parts] = facts.text().split('|').map(tidy);
    const labelled = (label: string): string | undefined =>
      parts.find((part) => part.startsWith(label))?.slice(label.length);
    const region = parts.find((part) => part && !part.includes('：'));
    const [buyer, agency] = [labelled('采购人：'), labelled('代理机构：')];
    return {
      row: {
        id: articleNumber(url) ?? url,
        source: CCGP_SOURCE,
        title: textOf(link),
        url,
        publishedAt,
        region,
        buyer,
        agency,
      },
      detail: url ? { url } : undefined,
    };
  },
});

export const ccgpSearch = definePortal({
  code: 'ccgp-search',
  name: 'portals.names.ccgpSearch',
  defaultBaseUrl: 'http://search.ccgp.gov.cn',
  pace: { intervalMs: 9 * SECOND, rest: { after: 12, ms: 4 * MINUTE } },
  regions: 'national',
  backfill: { byDate: true, byRegion: true, byKeyword: true, longestDays: 92, citiesApart: CITIES_APART },
  testedAgainst: 'savedPages',
  caveats: ['portals.caveats.tightLimit', 'portals.caveats.threeYears'],
  categories: categoriesOf(
    [['0', 'all']],
    [
      ['1', 'openTenders'],
      ['10', 'consultations'],
      ['7', 'tenderAwards'],
      ['11', 'otherAwards'],
      ['8', 'corrections'],
    ],
  ),
  feed: (bidType, { baseUrl }) => ({
    listRequest: ({ page, from, to, region, keyword = '' }) => ({
      url: withQuery(`${baseUrl}/bxsearch`, {
        // A keyword is looked for in the full text, as the workbench's own search does.
        searchtype: keyword ? 2 : 1,
        page_index: page,
        kw: keyword,
        dbselect: 'bidx',
        bidSort: 0,
        pinMu: 0,
        bidType,
        // A range, else the last three days.
        timeType: from ? 6 : 1,
        start_time: from?.replaceAll('-', ':'),
        end_time: to?.replaceAll('-', ':'),
        zoneId: region && zoneId(region),
        pppStatus: 0,
      }),
    }),
    parseList,
  }),
  parseDetail: parseCcgpDetail,
});
