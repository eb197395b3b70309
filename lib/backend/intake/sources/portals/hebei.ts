import { SECOND } from '@/lib/domain/time';
import { bodyOf, guessBody } from '../model/body';
import { fillRow } from '../model/entry';
import { pageFault, readHtml, resolveLink, tidy, titleOf } from '../model/html-page';
import { definePortal } from '../model/portal';
import type { Feed } from '../model/types';
import { listPage } from '../paging/list-page';
import { scriptedPageCount, staticPageName } from '../paging/static-pages';
import { categoriesOf } from './categories';

const NOTICE = /\/cggg\/.+\/t(\d{8})_(\d+)\.html?$/;

/** The list's markup is not known, so its rows are the links to notices, whose addresses hold their dates. */
const parseList: Feed['parseList'] = (reply, query) => {
  const page = readHtml(reply);
  const found = page
    .$('a[href]')
    .toArray()
    .flatMap((link) => {
      const url = resolveLink(link.attribs.href, page.url) ?? '';
      const [, publishedAt, id] = NOTICE.exec(url) ?? [];
      const row = {
        id,
        source: '中国河北政府采购网',
        title: titleOf(page.$(link)),
        publishedAt,
        url,
        region: '河北省',
      };
      return id ? [{ row, detail: { url } }] : [];
    });
  const pageCount = scriptedPageCount(page) ?? Infinity;
  if (found.length === 0 && query.page <= pageCount) throw pageFault(page, 't{YYYYMMDD}_{n}.html');
  return listPage(found, query.page < pageCount);
};

export const hebei = definePortal({
  code: 'hebei',
  name: 'portals.names.hebei',
  defaultBaseUrl: 'http://www.ccgp-hebei.gov.cn',
  pace: { intervalMs: 4 * SECOND },
  regions: ['13'],
  backfill: { byDate: false, byRegion: false, byKeyword: false },
  testedAgainst: 'savedPagesInPart',
  obstacle: 'portals.obstacles.robots',
  caveats: ['portals.caveats.hebeiChannels', 'portals.caveats.hebeiMarkup'],
  categories: categoriesOf([
    ['province/cggg/zbgg', 'tenders'],
    ['province/cggg/zhbgg', 'results'],
    ['province/cggg/gzgg', 'corrections'],
    ['province/cggg/fbgg', 'failed'],
    ['province/cggg/dyly', 'singleSource'],
  ]),
  openCategories: true,
  describe: (baseUrl) => ({
    source: '中国河北政府采购网',
    idIn: (url) => NOTICE.exec(url)?.[2],
    rules: {
      format: 'html',
      url: `${baseUrl}/{category}/index.html`,
      pageUrl: `${baseUrl}/{category}/index_{page-1}.html`,
      rows: 'a[href*="/cggg/"][href*="/t20"]',
      link: '@href',
      area: '13',
      body: '[id="2020_VERSION"]',
    },
  }),
  feed: (channel, { baseUrl }) => ({
    listRequest: ({ page }) => ({ url: `${baseUrl}/${channel}/${staticPageName(page, 'html')}` }),
    parseList,
  }),
  parseDetail(reply, { row }) {
    const page = readHtml(reply);
    const meta = (name: string): string => tidy(page.$(`meta[name=${name}]`).attr('content'));
    const { html, attachments } = bodyOf(page, guessBody(page, '[id="2020_VERSION"] span.txt7', '[id="2020_VERSION"]'));
    return { row: fillRow(row, { title: meta('ArticleTitle'), publishedAt: meta('PubDate'), html }), attachments };
  },
});
