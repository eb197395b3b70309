import { readdirSync } from 'node:fs';
import { describeWithShared, sharedPath } from '@/lib/backend/testing/shared';
import { startCcgp } from '../testing/ccgp';
import { faultOf, readDetail, readEntries, readPage } from '../testing/read-site';
import { replyOf, savedPage } from '../testing/saved';
import type { StandIn } from '../testing/stand-in';
import { ccgp } from './ccgp';

const site = ccgp.open({});
const parseList = (body: string, url?: string) => site.feeds[0].parseList(replyOf(body, url), { page: 1 });
const entry = {
  row: { id: '1', source: '中国政府采购网', title: '标题', publishedAt: '2020-01-01', url: 'http://a.example/' },
};

let standIn: StandIn | undefined;
afterEach(() => standIn?.close());

test('pages through the channels, and sees a notice published later', async () => {
  standIn = await startCcgp();
  const mirror = ccgp.open({ baseUrl: `${standIn.url}/` });
  expect((await readEntries(mirror)).map(({ row }) => row.id).sort()).toEqual(standIn.notices.map(({ id }) => id));

  const notice = standIn.publish({ attachment: '采购需求.txt' });
  const [newest] = (await readPage(mirror.feeds.find(({ key }) => key === notice.category)!)).entries;
  const { row, attachments } = await readDetail(mirror, newest);
  expect(row).toMatchObject({ title: notice.title, publishedAt: notice.publishedAt, buyer: notice.buyer });
  expect(row.html).toMatch(/^<table>.*采购单位.*<\/table>.*预算金额/s);
  expect(attachments).toEqual([
    { name: '采购需求.txt', request: { url: `${standIn.url}/oss/download?uuid=file-${notice.id}` } },
  ]);
});

test.each([
  ['<p>您的访问过于频繁</p>', 'blocked'],
  ['<p>您的访问行为异常</p>', 'blocked'],
  ['<title>安全验证</title>', 'captcha'],
  ['', 'blank'],
  ['<html><body> <script>load()</script></body></html>', 'blank'],
  ['<div class="list"><a href="1.htm">某项目招标公告</a></div>', 'layoutChanged'],
  ['<h1>公告</h1><ul class="c_list_bid"></ul>', 'layoutChanged'],
  ['<ul class="c_list_bid"><li><a href="1.htm">某项目招标公告</a><i>昨天</i></li></ul>', 'layoutChanged'],
])('%j is a fault, never an empty list or notice', (body, kind) => {
  expect(faultOf(() => parseList(body))).toBe(kind);
  expect(faultOf(() => site.parseDetail(replyOf(body), entry))).toBe(kind);
});

describeWithShared('saved pages', () => {
  test('the mixed list', () => {
    const list = parseList(savedPage('ccgp/list_zygg.html'), 'http://www.ccgp.gov.cn/cggg/zygg/index.htm');
    expect(list).toMatchObject({ hasMore: true, unreadable: 0, entries: { length: 20 } });
    expect(list.entries[0].row).toMatchObject({
      id: '26871783',
      url: 'http://www.ccgp.gov.cn/cggg/zygg/qtgg/202607/t20260703_26871783.htm',
      publishedAt: '2026-07-03 23:06',
      region: '辽宁',
      buyer: '中国科学院金属研究所',
    });
  });

  test('the block page', () => {
    expect(faultOf(() => parseList(savedPage('ccgp/search_blocked.html')))).toBe('blocked');
  });

  test('each detail page gives its title, time, summary and body', () => {
    for (const name of readdirSync(sharedPath('pages/ccgp')).filter((file) => file.startsWith('detail_'))) {
      const { row } = site.parseDetail(replyOf(savedPage(`ccgp/${name}`)), entry);
      expect(row.title.length).toBeGreaterThan(10);
      expect(row.publishedAt).toMatch(/^202[56]-\d\d-\d\d \d\d:\d\d$/);
      expect(row.html).toMatch(/^<table.*采购项目名称.*vF_detail_content/s);
      expect(row.html).not.toMatch(/唯一指定|<script|<style/);
    }
  });

  test('a file in both the summary and the body is fetched once, from the download host', () => {
    const { attachments } = site.parseDetail(replyOf(savedPage('ccgp/detail_tender_yunnan_mine.html')), entry);
    expect(attachments).toMatchObject([
      { request: { url: expect.stringContaining('//download.ccgp.gov.cn/oss/download?uuid=bdce') } },
    ]);
  });

  test('the stand-in replays them, and leads nowhere else', async () => {
    standIn = await startCcgp({ saved: true });
    const mirror = ccgp.open({ baseUrl: standIn.url });
    const details = await Promise.all((await readEntries(mirror)).map((listed) => readDetail(mirror, listed)));
    expect(details).toHaveLength(40);
    expect(details.filter(({ row }) => String(row.html).includes('采购项目名称')).length).toBeGreaterThanOrEqual(2);
    expect(JSON.stringify(details.flatMap(({ attachments }) => attachments))).not.toMatch(/\/\/(?!127\.0\.0\.1)/);
  });
});
