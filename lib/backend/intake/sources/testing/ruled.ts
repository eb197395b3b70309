import { startOf } from '@/lib/domain/time';
import { bodyWithFile, escapeHtml, type StandInNotice } from './notices';
import { html, json, pageOf, type Answer, type Asked, type Imitation } from './stand-in';

/** A request's query, form or JSON. */
type Fields = Record<string, string>;

interface Sketch {
  /** The list's path. Its groups `category` and `page` count as fields. */
  list: RegExp;
  /** The fields that hold the category and the page, and the first page's number. */
  category?: string;
  page: string;
  first?: number;
  size?: number;
  answer(rows: StandInNotice[], total: number, origin: string): Answer;
  /** A notice's page is its body in an element of this class. */
  box?: string;
  /** Or it is a call: its path, the field that holds the id, and its reply. */
  detail?: [RegExp, string, (body: string) => object];
}

function fieldsOf({ url, body, contentType }: Asked, path: RegExp): Fields | undefined {
  const match = path.exec(url.pathname);
  const posted = contentType.includes('json') ? JSON.parse(body) : Object.fromEntries(new URLSearchParams(body));
  return match
    ? { body, ...Object.fromEntries(url.searchParams), ...(typeof posted === 'object' && posted), ...match.groups }
    : undefined;
}

const framed = (content: string) =>
  html(
    `<ul class="nav"><li><a href="/">首页</a></li><li><a href="/law/">政策法规</a></li></ul>${content}<p>主办单位：青岚省财政厅</p>`,
  );

function imitate({ list, category, page, first = 1, size = 20, answer, box = 'article', detail }: Sketch): Imitation {
  return {
    categories: [],
    answer(asked, notices) {
      const key = detail && fieldsOf(asked, detail[0])?.[detail[1]];
      const wanted = notices.find(({ id }) => id === key || asked.url.pathname.includes(`/n/${id}.`));
      if (wanted)
        return key
          ? json(detail[2](bodyWithFile(wanted)))
          : framed(`<div class="${box}">${bodyWithFile(wanted)}</div>`);
      const fields = fieldsOf(asked, list);
      if (!fields) return undefined;
      const code = category && fields[category].replace(/^DOCCHANNEL='(\d+)'$/, '$1');
      const hits = notices.filter(
        (notice) => !code || notice.category === code || notice.category.split('.').includes(code),
      );
      return answer(pageOf(hits, Number(fields[page] ?? first) - first + 1, size), hits.length, asked.url.origin);
    },
  };
}

const path = ({ id }: StandInNotice) => `/n/${id}.jhtml`;
const link = (notice: StandInNotice) => `<a href="${path(notice)}">${escapeHtml(notice.title)}</a>`;
const digits = ({ publishedAt }: StandInNotice) => `${publishedAt.replace(/\D/g, '')}00`;

const listed = (open: string, row: (notice: StandInNotice) => string, close: string) => (rows: StandInNotice[]) =>
  framed(open + rows.map(row).join('') + close);

const unknownMarkup = listed(
  '<div class="box"><ul class="rows">',
  (n) => `<li>${link(n)}<i>${n.publishedAt}</i></li>`,
  '</ul></div>',
);

// prettier-ignore
const SKETCHES: Record<string, Sketch> = {
  'ccgp-beijing': {
    list: /^\/xxgg\/(?<category>\w+\/A\d+)index_(?<page>\d+)\.htm$/, category: 'category', page: 'page', size: 14, box: 'mainTextBox',
    answer: listed('<ul>', (n) => `<li>${link(n)}<span class="datetime">${n.publishedAt}</span></li>`, '</ul>'),
  },
  'ggzy-shanxi': {
    list: /^\/jyxxgc\/index(?:_(?<page>\d+))?\.jhtml$/, page: 'page', box: 'div-article2',
    answer: listed('<div class="cs_two_content">', (n) => link(n).replace('</a>', `<span>${n.publishedAt}</span></a>`), '</div>'),
  },
  'ggzy-shanghai': { list: /^\/jyxxgcgg$/, page: 'pageNo', answer: unknownMarkup },
  'ggzy-shandong': { list: /^\/queryContent_(?<page>\d+)-jyxxgk\.jspx$/, category: 'channelId', page: 'page', answer: unknownMarkup },
  'ggzy-xizang': { list: /^\/jyxxgcgg_(?<page>\d+)\.jhtml$/, page: 'page', answer: unknownMarkup },
  'ccgp-hubei': {
    list: /^\/notice\/cggg\/(?<category>\w+)\/index_(?<page>\d+)\.html$/, category: 'category', page: 'page', box: 'art_con',
    answer: listed('<ul class="news-list-content">', (n) => `<li>${link(n)}<span>${n.publishedAt}</span></li>`, '</ul>'),
  },
  'ztb-guangxi': {
    list: /^\/xxfbcms\/category\/bulletinList\.html$/, category: 'categoryId', page: 'page',
    answer: listed('<table class="table_text"><tr><th>名称</th></tr>', (n) =>
      `<tr><td><a href="javascript:urlOpen('${n.id}')">${escapeHtml(n.title)}</a></td><td></td><td></td><td></td><td>${n.publishedAt}</td></tr>`, '</table>'),
  },
  csg: {
    list: /^\/(?<category>\w+)\/index(?:_(?<page>\d+))?\.jhtml$/, category: 'category', page: 'page', size: 10,
    answer: listed('<div class="List2"><ul>', (n) =>
      `<li><span class="Gray">${n.publishedAt}</span><a class="Blue" href="/b.jhtml">${n.buyer}</a>${link(n)}</li>`, '</ul></div>'),
  },
  'ggzy-tianjin': {
    list: /^\/content\/pageContent$/, category: 'channelIds', page: 'pageNo',
    answer: (rows, totalElements) =>
      json({ totalElements, content: rows.map((n) => ({ title: n.title, url: path(n), releaseTime: startOf(n.publishedAt) })) }),
  },
  'ggzy-neimenggu': {
    list: /^\/trssearch\/openSearch\/searchPublishResource$/, page: 'pageNum',
    answer: (rows, total) =>
      json({ state: 200, data: { total, data: rows.map((n) => ({ sourceDataKey: n.id, noticeName: n.title, noticeSendTime: n.publishedAt })) } }),
    detail: [/getPublishResourceDealContent$/, 'sourceDataKey', (noticeContent) => ({ state: 200, data: { dealContent: { noticeContent } } })],
  },
  'ggzy-liaoning': {
    list: /^\/was5\/web\/search$/, category: 'searchword', page: 'page',
    answer: (rows, _total, origin) =>
      json({ datas: rows.map((n) => ({ DOCTITLE: n.title, DOCRELTIME: n.publishedAt, DOCPUBURL: origin + path(n) })) }),
  },
  'ggzy-jilin': {
    list: /^\/was5\/web\/search$/, page: 'page',
    answer: (rows, _total, origin) =>
      html(`result(${JSON.stringify({ datas: rows.map((n) => ({ title: n.title, timestamp: n.publishedAt, docpuburl: origin + path(n) })) })});`),
  },
  'epoint-henan': {
    list: /getPageInfoListNewYzm$/, category: 'categoryNum', page: 'pageIndex', first: 0, size: 8, box: 'detail-list',
    answer: (rows, count) =>
      json({ custom: { count, infodata: rows.map((n) => ({ title: n.title, infourl: path(n), infodate: n.publishedAt })) } }),
  },
  'ggzy-hubei': {
    list: /^\/jyxxAjax\/jsgcZbgg$/, page: 'currentPage',
    answer: (rows) => json({ jsgcZbggList: rows.map((n) => ({ tenderBulletinGuid: n.id, bulletinName: n.title, bulletinIssueTime: digits(n) })) }),
    detail: [/jsgcZbggDetail$/, 'guid', (bulletinContent) => ({ tender: { bulletinContent } })],
  },
  'ggzy-guangdong': {
    list: /^\/ggzy-portal\/search\/v2\/items$/, category: 'tradingProcess', page: 'pageNo', size: 50,
    answer: (rows) => json({ errcode: 0, data: { pageData: rows.map((n) => ({ noticeId: n.id, noticeTitle: n.title, publishDate: digits(n) })) } }),
  },
  'ggzy-guizhou': {
    list: /^\/tradeInfo\/es\/list$/, category: 'channelId', page: 'pageNum',
    answer: (rows, total) => json({ total, list: rows.map((n) => ({ docTitle: n.title, docRelTime: n.publishedAt, apiUrl: path(n) })) }),
  },
  'ggzy-yunnan': {
    list: /^\/ynggfwpt-home-api\/.+\/(?<category>get\w+List)$/, category: 'category', page: 'pageNum',
    answer: (rows, total) =>
      json({ code: '1', value: { total, list: rows.map((n) => ({ guid: n.id, bulletinname: n.title, issuetime: digits(n) })) } }),
    detail: [/gcjs\/findZbggByGuid$/, 'guid', (bulletincontent) => ({ code: '1', value: { bulletincontent } })],
  },
  'ccgp-xizang': {
    list: /selectInfoMoreChannel\.do$/, page: 'currPage', box: 'notice-con',
    answer: (rows, total) =>
      json({ total, data: rows.map((n) => ({ pageurl: path(n), fieldValues: { f_noticeName: n.title, f_noticeTime: n.publishedAt } })) }),
  },
  'approvals-zhejiang': {
    list: /^\/publicannouncement\.do$/, page: 'pageNo', size: 10,
    answer: (rows) => json([{ itemList: rows.map((n) => ({ deal_code: n.id, apply_project_name: n.title, DEAL_TIME: n.publishedAt })) }]),
  },
  sgcc: {
    list: /^\/ecp2\.0\/ecpwcmcore\/\/index\/noteList$/, category: 'firstPageMenuId', page: 'index',
    answer: (rows, count) => json({ successful: true, resultValue: { count, noteList: rows.map((n) =>
      ({ noticeId: n.id, title: n.title, doctype: 'doci-bid', publishOrgName: n.buyer, noticePublishTime: n.publishedAt })) } }),
    detail: [/getNotice(?:Bid|Win)$/, 'body', (text) => ({ successful: true, resultValue: { notice: { code: 'A1', text } } })],
  },
  cfcpn: {
    list: /dataNoticeList$/, page: 'pageNo', size: 10,
    answer: (rows, total) => json({ total, rows: rows.map((n) => ({ id: n.id, noticeTitle: n.title, publishTime: n.publishedAt })) }),
    detail: [/dataNoticeList$/, 'id', (noticeContent) => ({ rows: [{ noticeContent }] })],
  },
};

/** The sites that are read by their rules alone, each sketched from what is known of the site. */
export const RULED_IMITATIONS = Object.fromEntries(
  Object.entries(SKETCHES).map(([code, sketch]) => [code, imitate(sketch)]),
);
