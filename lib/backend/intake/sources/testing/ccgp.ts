import { readdirSync } from 'node:fs';
import { load } from 'cheerio';
import { hasShared, sharedPath } from '@/lib/backend/testing/real-data';
import { escapeHtml, inventNotice, type StandInNotice } from './notices';
import { rehosted, savedPage } from './saved';
import { html, pageOf, startStandIn, type Imitation, type StandInOptions } from './stand-in';

const PAGE_SIZE = 20;
const SAVED_LISTS: Record<string, string> = { zygg: 'ccgp/list_zygg.html', 'dfgg/gkzb': 'ccgp/list_gkzb.html' };

export function ccgpPath({ category, publishedAt, id }: StandInNotice) {
  const day = publishedAt.slice(0, 10).replaceAll('-', '');
  return `/cggg/${category}/${day.slice(0, 6)}/t${day}_${id}.htm`;
}

function listPage(notices: StandInNotice[], page: number) {
  const rows = pageOf(notices, page, PAGE_SIZE).map(
    (notice) => `<li><a href="${ccgpPath(notice)}" title="${escapeHtml(notice.title)}">${escapeHtml(notice.title)}</a>
      发布时间：<em>${notice.publishedAt}</em> 地域：<em>${notice.province}</em> 采购人：<em>${notice.buyer}</em></li>`,
  );
  return `<meta charset="utf-8"><title>采购公告</title><ul class="c_list_bid">${rows.join('')}</ul>
    <script>Pager({size:${Math.ceil(notices.length / PAGE_SIZE)}, current:${page - 1}, prefix:'index',suffix:'htm'});</script>`;
}

function detailPage(notice: StandInNotice) {
  const file = notice.attachment && `<a class='bizDownload' href='' id='file-${notice.id}'>${notice.attachment}</a>`;
  return `<meta charset="utf-8"><meta name="ArticleTitle" content="${escapeHtml(notice.title)}">
    <meta name="PubDate" content="${notice.publishedAt}">
    <div class='table'><table><tr><td class='title'>采购单位</td><td>${notice.buyer}</td></tr>
    ${file ? `<tr><td class='title'>附件1</td><td>${file}</td></tr>` : ''}</table></div>
    <div class="vF_detail_content">${notice.html}</div>`;
}

/** The rows of the saved lists, each with its saved detail page where there is one. */
function savedNotices() {
  const details = readdirSync(sharedPath('pages/ccgp'))
    .filter((name) => name.startsWith('detail_'))
    .map((name) => savedPage(`ccgp/${name}`));
  return Object.entries(SAVED_LISTS).flatMap(([channel, file], list) => {
    const $ = load(savedPage(file));
    return [...$('ul.c_list_bid > li')].map((row, index) => {
      const { href, title } = $(row).find('a').attr()!;
      const [, category, id] = /^\/(.+)\/\d{6}\/t\d+_(\d+)/.exec(new URL(href!, `http://x/${channel}/`).pathname)!;
      const [publishedAt, province, buyer] = [...$(row).find('em:not([rel])')].map((em) => $(em).text());
      const notice = inventNotice(500 + list * PAGE_SIZE + index, {
        id,
        category: category!,
        title,
        publishedAt,
        province,
        buyer,
      });
      return { notice, page: details.find((page) => page.includes(`content="${title}"`)) };
    });
  });
}

export const ccgpBlockPage = () =>
  html(hasShared ? savedPage('ccgp/search_blocked.html') : '<title>频繁访问</title><p>访问过于频繁，请稍候。</p>');

export const ccgpImitation: Imitation = {
  categories: ['dfgg/gkzb', 'zygg/gkzb'],
  blockPage: ccgpBlockPage,
  answer({ url }, notices) {
    const list = /^\/cggg\/(\w+(?:\/[a-z]+)?)\/(?:index(?:_(\d+))?\.htm)?$/.exec(url.pathname);
    if (list) {
      const listed = notices.filter(({ category }) => category.startsWith(list[1]!));
      const page = Number(list[2] ?? 0) + 1;
      return page > 1 && pageOf(listed, page, PAGE_SIZE).length === 0 ? undefined : html(listPage(listed, page));
    }
    const notice = notices.find((candidate) => ccgpPath(candidate) === url.pathname);
    return notice && html(detailPage(notice));
  },
};

/**
 * 中国政府采购网 on a loopback port, with invented notices. With `saved` (which needs ../shared) it holds the 40 notices
 * of the saved lists instead, and replays those lists, as single pages, until something is published in them.
 */
export async function startCcgp({ saved = false, ...options }: StandInOptions & { saved?: boolean } = {}) {
  if (!saved) return startStandIn(ccgpImitation, options);
  const known = savedNotices();
  const answer: Imitation['answer'] = (asked, notices) => {
    const { pathname, origin } = asked.url;
    const list = SAVED_LISTS[/^\/cggg\/(.+)\/(?:index\.htm)?$/.exec(pathname)?.[1] ?? ''];
    if (list && notices.length === known.length) {
      return html(rehosted(savedPage(list), origin).replace('size:25', 'size:1'));
    }
    const page = known.find(({ notice }) => ccgpPath(notice) === pathname)?.page;
    return page ? html(rehosted(page, origin)) : ccgpImitation.answer(asked, notices);
  };
  const standIn = await startStandIn(
    { ...ccgpImitation, answer },
    { count: 0, now: Date.parse('2026-07-29T11:00+08:00'), ...options },
  );
  standIn.notices.push(...known.map(({ notice }) => notice));
  return standIn;
}
