import fc from 'fast-check';
import iconv from 'iconv-lite';
import type { OutsideRequest } from '@/lib/backend/platform/outside/request';
import { describeWithShared } from '@/lib/backend/testing/shared';
import { propose } from '@/lib/backend/intake/sources/custom/propose';
import { inventNotice, type StandInNotice } from '@/lib/backend/intake/sources/testing/notices';
import { replyOf, savedPage } from '@/lib/backend/intake/sources/testing/saved';
import { readList } from '../sampling';
import { customPortal } from '../portal';

const LIST = 'http://site.example/cg/list.html';
const notices = Array.from({ length: 8 }, (_, serial) => inventNotice(serial * 25, { category: '' }));
const day = (notice: StandInNotice) => notice.publishedAt.slice(0, 10);
const each = (row: (notice: StandInNotice) => string, some = notices) => some.map(row).join('\n');

const menu = ['网站首页', '政策法规文件', '采购信息公告', '供应商服务指南', '代理机构名录'].map(
  (name, index) => `<li><a href="/m${index}/">${name}</a></li>`,
);
const news = Array.from(
  { length: 12 },
  (_, index) =>
    `<li><a href="/news/${index}.html">市领导赴第${index}园区调研座谈</a><span>2026-07-0${(index % 9) + 1}</span></li>`,
);
const framed = (main: string) => `<title>青岚采购网</title><ul class="nav">${menu.join('')}</ul>
  <div class="side"><ul class="list">${news.join('')}</ul></div><div class="main">${main}</div><div class="foot">主办单位：青岚市财政局</div>`;

/** Proposes rules for a site of the given pages, and reads its list by them. */
async function read(
  list: string | Buffer | object,
  { url = LIST, postBody = '', pages = {} as Record<string, string | object> } = {},
) {
  const fetch = async (request: OutsideRequest) => {
    const body = request.url === url && (request.body ?? '') === postBody ? list : pages[request.url];
    return {
      ...replyOf(body ?? '', request.url, body ? 200 : 404),
      headers: { date: 'Thu, 30 Jul 2026 02:00:00 GMT' },
    };
  };
  const { rules, name } = await propose({ url, postBody }, fetch);
  const { entries, unreadable } = await readList(rules, 1, fetch);
  const detail = async (index: number) =>
    customPortal.open(rules).parseDetail(await fetch(entries[index].detail!), entries[index]);
  return { rules, name, entries, unreadable, rows: entries.map(({ row }) => row), detail };
}

const LAYOUTS: Record<string, string> = {
  'a list with the same class as the news beside it': `<ul class="list">${each((n) => `<li><span>${day(n)}</span><a href="n/${n.id}.html">${n.title}</a></li>`)}</ul>`,
  'a table with a deadline before the date': `<table><tr><td>序号</td><td>标题</td><td>截止时间</td><td>发布时间</td></tr>${each((n) => `<tr><td>1</td><td><a href="n/${n.id}.html">${n.title}</a></td><td>2026-08-30</td><td>${day(n)}</td></tr>`)}</table>`,
  'cards that are one link, with a summary': each(
    (n) =>
      `<a class="card" href="n/${n.id}.html"><h3>${n.title}</h3><p>${n.title}的潜在投标人应获取招标文件。</p><i>${day(n)}</i></a>`,
  ),
  'a date inside the link': `<ul>${each((n) => `<li><a href="n/${n.id}.html">${n.title}<em>[${day(n)}]</em></a></li>`)}</ul>`,
  'a bare date, and a channel link before the title': `<ul>${each((n) => `<li><a href="/gg/">[公开招标公告]</a><a href="n/${n.id}.html" title="${n.title}">${n.title.slice(0, 9)}...</a> ${day(n)}</li>`)}</ul>`,
  'a day apart from its month': each(
    (n) =>
      `<div class="item"><div class="when"><b>${day(n).slice(8)}</b><i>${day(n).slice(0, 7)}</i></div><div><a href="n/${n.id}.html">${n.title}</a></div></div>`,
  ),
  'a date without its year': `<ul>${each((n) => `<li><a href="n/${n.id}.html">${n.title}</a><span>${day(n).slice(5)}</span></li>`)}</ul>`,
  'rows that a script opens': `<table>${each((n) => `<tr onclick="window.open('n/${n.id}.html')"><td>${n.title}</td><td>${day(n)}</td></tr>`)}</table>`,
  'keys that a script makes into addresses': `<script>function show(id){ window.open('n/' + id + '.html') }</script><ul>${each((n) => `<li><a href="javascript:;" onclick="show('${n.id}')">${n.title}</a><span>${day(n)}</span></li>`)}</ul>`,
  'rows in several groups': [notices.slice(0, 4), notices.slice(4)]
    .map(
      (group) =>
        `<ul>${each((n) => `<li><a href="n/${n.id}.html">${n.title}</a><span>${day(n)}</span></li>`, group)}<li class="rule"></li></ul>`,
    )
    .join(''),
  'dates on lines of their own': `<dl>${each((n) => `<dt><a href="n/${n.id}.html">${n.title}</a></dt><dd>发布时间：${day(n)}</dd>`)}</dl>`,
  'a stray quote, and attributes of a framework': `<ul>${each((n) => `<li><a href="n/${n.id}.html"" @click.stop="go">${n.title}</a><span>${day(n)}</span></li>`)}</ul>`,
  'a link left open over hundreds of paragraphs': `<ul>${each((n) => `<li><a href="n/${n.id}.html">${n.title}</a><span>${day(n)}</span></li>`)}</ul><div><a>本栏目的使用说明${'<p>'.repeat(600)}</a></div>`,
  'a table for each row': each(
    (n) => `<table><tr><td><a href="n/${n.id}.html">${n.title}</a></td><td>${day(n)}</td></tr></table>`,
  ),
};

test.each(Object.entries(LAYOUTS))('reads %s', async (_, main) => {
  const { rows, unreadable } = await read(framed(main));
  expect(rows).toMatchObject(
    notices.map((n) => ({ title: n.title, publishedAt: day(n), url: `http://site.example/cg/n/${n.id}.html` })),
  );
  expect(unreadable).toBe(0);
});

const plain = LAYOUTS['a date inside the link'];

test('a GBK page reads the same', async () => {
  const { rows, name } = await read(iconv.encode(`<meta charset="gb2312">${framed(plain)}`, 'gbk'));
  expect([name, rows[0].title]).toEqual(['青岚采购网', notices[0].title]);
});

test.each([
  ['<a href="list_2.html">下一页</a>', 'list_{page}.html'],
  ['<a href="list_1.html">2</a>', 'list_{page-1}.html'],
  ['<a href="?start=8">下页 &gt;</a>', 'list.html?start={offset:8}'],
  [`<a href="#" onclick="location.href='2.html'">下一页</a>`, '{page}.html'],
  ['<script>createPageHTML(9, 0, "index", "shtml")</script>', 'index_{page-1}.shtml'],
  ['<form><input type="hidden" name="pageNo" value="1"></form>', 'list.html?pageNo={page}'],
])('finds the paging in %s', async (pager, pageUrl) => {
  expect((await read(framed(plain + pager))).rules.pageUrl).toBe(`http://site.example/cg/${pageUrl}`);
});

test('of two ways to page, it takes the one that brings other rows', async () => {
  const first = framed(`${plain}<input name="page"><input name="pageIndex">`);
  const pages = { [`${LIST}?page=2`]: first, [`${LIST}?pageIndex=2`]: first.replaceAll('n/9', 'n/8') };
  expect((await read(first, { pages })).rules.pageUrl).toBe(`${LIST}?pageIndex={page}`);
});

test('finds the body, and the whole of a title that the list cut short', async () => {
  const list = `<ul>${each((n) => `<li><a href="n/${n.id}.html">${n.title.slice(0, 16)}…</a><span>${day(n)}</span></li>`)}</ul>`;
  const page = (n: StandInNotice) =>
    framed(
      `<h1>${n.title}</h1><div>发布时间：${n.publishedAt}</div><div id="zoom">${n.html}<a href="a.pdf">招标文件</a></div>`,
    );
  const pages = Object.fromEntries(notices.map((n) => [`http://site.example/cg/n/${n.id}.html`, page(n)]));
  const { rules, detail } = await read(framed(list), { pages });
  expect(rules.body).toBe('div#zoom');
  expect(await detail(5)).toMatchObject({
    row: { title: notices[5].title, publishedAt: notices[5].publishedAt },
    attachments: [{ name: '招标文件.pdf', request: { url: 'http://site.example/cg/n/a.pdf' } }],
  });
});

test('a JSON API that is posted to, with bodies in its rows', async () => {
  const records = notices.map((n) => ({
    id: Number(n.id),
    typeName: '公开招标公告',
    name: n.title,
    endTime: '2026-08-30',
    createTime: n.publishedAt,
    areaName: n.province,
    content: n.html,
  }));
  const { rules, rows } = await read(
    { data: { types: [{ id: 1, name: '货物类采购' }], records } },
    { postBody: '{"pageSize":8,"pageNo":1}' },
  );
  expect(rules).toMatchObject({ format: 'json', rows: 'data.records', postBody: '{"pageSize":8,"pageNo":{page}}' });
  expect(rows).toMatchObject(
    notices.map((n) => ({
      id: n.id,
      title: n.title,
      publishedAt: n.publishedAt,
      region: n.province,
      html: expect.stringContaining('预算金额'),
    })),
  );
});

test('RSS and Atom', async () => {
  const [n] = notices;
  const rss = `<?xml version="1.0"?><rss><channel><title>青岚公告</title><item><title><![CDATA[${n.title}]]></title><link>http://site.example/1</link>
    <pubDate>Wed, 29 Jul 2026 02:00:00 GMT</pubDate><content:encoded><![CDATA[${n.html}]]></content:encoded></item></channel></rss>`;
  const atom = `<feed><title>青岚公告</title><entry><title>${n.title}</title><link rel="edit" href="/e"/><link href="/1"/>
    <updated>2026-07-29T10:00:00+08:00</updated><content type="html">${n.html.replaceAll('<', '&lt;')}</content></entry></feed>`;
  for (const feed of [rss, atom]) {
    expect(await read(feed)).toMatchObject({
      name: '青岚公告',
      rows: [
        {
          title: n.title,
          url: 'http://site.example/1',
          publishedAt: '2026-07-29 10:00',
          html: expect.stringMatching(/^<p>项目编号/),
        },
      ],
    });
  }
});

test.each([
  ['<p>您的访问过于频繁</p>', 'blocked'],
  ['<div id="app"></div><script src="app.js"></script>', 'blank'],
  ['<h1>关于我们</h1>', 'layoutChanged'],
  ['{"code":0,"data":[]}', 'layoutChanged'],
])('%s holds no list', async (page, kind) => {
  await expect(read(page)).rejects.toMatchObject({ kind });
});

test('any markup gives a proposal or a fault', async () => {
  const piece = fc.constantFrom(
    '<ul class="1 a:b">',
    '<li>',
    '</li>',
    '<table><tr><td>',
    '<o:p id="]">',
    '<a href="x(1">某某项目招标公告</a>',
    '<a onclick="f(\'a1\')">另一项目采购公告</a>',
    '<a href="//[">2</a>',
    '2026-03-09',
    '</div>',
    '<b@c>',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      expect(
        await read(` ${pieces.join('')}`).then(
          () => 'PortalFault',
          (error) => error.name,
        ),
      ).toBe('PortalFault');
    }),
    { seed: 5, numRuns: 60 },
  );
});

describeWithShared('saved lists, with no selectors typed', () => {
  test('a ccgp channel, with its paging and body', async () => {
    const url = 'http://www.ccgp.gov.cn/cggg/dfgg/gkzb/';
    const pages = {
      [`${url}202607/t20260729_27027394.htm`]: savedPage('ccgp/detail_tender_yunnan_luquan.html'),
      [`${url}202607/t20260729_27027397.htm`]: savedPage('ccgp/detail_negotiation_shanxi.html'),
    };
    const { rules, rows, detail } = await read(savedPage('ccgp/list_gkzb.html'), { url, pages });
    expect(rules).toMatchObject({ rows: 'ul.c_list_bid > li', pageUrl: `${url}index_{page-1}.htm` });
    expect(rows).toHaveLength(20);
    expect(rows[0]).toMatchObject({
      publishedAt: '2026-07-29 10:42',
      region: '云南',
      buyer: '禄劝彝族苗族自治县第一人民医院',
    });
    const { html } = (await detail(0)).row;
    expect([/256600/.test(String(html)), /唯一指定|当前位置/.test(String(html))]).toEqual([true, false]);
  });

  test('the mixed ccgp list', async () => {
    const { rows } = await read(savedPage('ccgp/list_zygg.html'));
    expect(rows).toHaveLength(20);
    expect(rows[0]).toMatchObject({
      title: expect.stringMatching(/单一来源采购公告$/),
      publishedAt: '2026-07-03 23:06',
      region: '辽宁',
    });
  });

  test('ccgp search results', async () => {
    expect((await read(savedPage('ccgp/search_results_fragment.html'))).rows).toMatchObject([
      { publishedAt: '2026-08-12 15:29' },
      { title: expect.stringMatching(/结果公告$/) },
    ]);
  });

  test('cebpubservice', async () => {
    const { rules, rows } = await read(savedPage('other/ceb_list.html'));
    expect(rules).toMatchObject({ pageUrl: `${LIST}?page={page}`, bodyFrom: 'none' });
    expect(new Set(rows.map(({ id }) => id)).size).toBe(20);
    expect(rows[0]).toMatchObject({
      id: '493fb26b29d64e63b9114a89c7e3d1fb',
      title: expect.stringMatching(/采购公告$/),
      publishedAt: '2026-08-20 09:14',
      region: '湖北',
    });
  });

  test('the JSON of Mobile and of Jiangsu', async () => {
    expect((await read(savedPage('other/cmcc_list_rows.json'))).rules).toMatchObject({
      rows: '',
      title: 'name',
      link: 'id',
      date: 'publishDate',
    });
    const { rows } = await read(savedPage('other/jiangsu_list_reply.json'));
    expect(rows[1]).toMatchObject({
      title: '江苏省苏州实验中学金山路校区改造工程',
      publishedAt: '2026-07-06 22:41',
      url: expect.stringContaining('/jyxx/'),
    });
  });
});
