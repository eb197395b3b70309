import { findPortal } from '@/lib/backend/intake/sources/portals';
import { faultOf } from '../testing/read-site';
import { replyOf } from '../testing/saved';

const open = (code: string) => findPortal(code)!.open({});
const list = (code: string, body: string | object, page = 1) => open(code).feeds[0].parseList(replyOf(body), { page });
const row = {
  id: '1',
  source: '来源',
  title: '某项目询比公告',
  publishedAt: '2026-03-18',
  url: 'http://portal.example/',
};
const unicomRow = { id: '7', annoName: '某项目招标公告', createDate: '2026-03-09' };

test.each([
  [829, 'captcha'],
  [800, 'slowDown'],
  [801, 'refused'],
])('ggzy code %i is %s', (code, kind) => {
  expect(faultOf(() => list('ggzy', { code, data: { records: [] } }))).toBe(kind);
});

test('ggzy says when a query has hit its limit of rows', () => {
  const data = {
    records: [{ id: 1, title: '公告', publishTime: '2026-03-09', url: '/a.html' }],
    total: 1000,
    pages: 50,
  };
  expect(list('ggzy', { code: 200, data }, 50).capped).toBe(true);
  expect(list('ggzy', { code: 200, data: { ...data, total: 990 } }, 50).capped).toBeUndefined();
});

test('a Mobile PDF body becomes an inline attachment, and a broken one a fault', () => {
  const parse = (noticeContent: string) =>
    open('mobile').parseDetail(replyOf({ code: 0, data: { contentType: 'pdf', noticeContent } }), { row });
  const base64 = Buffer.from('%PDF-1.4 …').toString('base64');
  expect(parse(base64)).toEqual({
    row,
    attachments: [{ name: '某项目询比公告.pdf', contentType: 'application/pdf', base64 }],
  });
  expect(faultOf(() => parse('AAAA'))).toBe('layoutChanged');
});

test('every request to Mobile allows legacy TLS, and 1900-01-01 is no deadline', () => {
  const content = [{ id: 1, name: '公告', publishDate: '2026-03-09', backDate: '1900-01-01 00:00:00' }];
  const [entry] = list('mobile', { code: 0, data: { content } }).entries;
  expect(entry.row).not.toHaveProperty('bidDeadline');
  expect([entry.detail!.legacyTls, open('mobile').feeds[0].listRequest({ page: 1 }).legacyTls]).toEqual([true, true]);
});

test('a 19-digit id sent as a number keeps every digit', () => {
  const body = '{"data":[{"id":2084274936228499457,"annoName":"编号:12345678901234567\\"","createDate":"2026-03-09"}]}';
  expect(list('unicom', body).entries[0].row).toMatchObject({
    id: '2084274936228499457',
    title: '编号:12345678901234567"',
  });
});

test('unreadable rows are counted; a total with no rows is a fault; no rows and no total is nothing new', () => {
  expect(list('unicom', { data: [unicomRow, { id: '8' }] })).toMatchObject({ entries: { length: 1 }, unreadable: 1 });
  expect(faultOf(() => list('unicom', { data: { records: [], total: 30 } }))).toBe('layoutChanged');
  expect(list('unicom', { data: { records: null, total: 0 } })).toMatchObject({ entries: [], hasMore: false });
});

test('paging goes on when a portal sends fewer rows than were asked for', () => {
  expect(list('unicom', { data: { records: [unicomRow, unicomRow], total: 5 } }, 2).hasMore).toBe(true);
});

test('ccgp search names the zones as the site does', () => {
  const zone = (region: string) =>
    new URL(open('ccgp-search').feeds[0].listRequest({ page: 1, region }).url).searchParams.get('zoneId');
  expect(['44', '4403', '3201'].map(zone)).toEqual(['44 not 4403', '4403', '32']);
});

test('wrong settings are refused', () => {
  const accepts = (code: string, settings: object) => findPortal(code)!.settings.safeParse(settings).success;
  expect(accepts('epoint', { baseUrl: 'http://a.example', categories: ['002001'] })).toBe(true);
  expect(accepts('epoint', { baseUrl: 'http://a.example' })).toBe(false);
  expect(accepts('epoint', { categories: ['002001'] })).toBe(false);
  expect(accepts('ccgp', { baseUrl: 'ftp://a.example' })).toBe(false);
  expect(accepts('ccgp', { categories: ['nope'] })).toBe(false);
  expect(accepts('ccgp', { keywords: ['云'] })).toBe(false);
});

test('a script challenge, a CAPTCHA code and a plea to slow down are known for what they are', () => {
  expect(faultOf(() => list('cebpubservice', '<script>var a="1";document.cookie="acw_sc__v2="+a</script>'))).toBe(
    'challenge',
  );
  expect(faultOf(() => list('zcy-guangxi', { success: false, code: 'NEED_CAPTCHA' }))).toBe('captcha');
  expect(faultOf(() => list('tower', { message: '查询太频繁了' }))).toBe('slowDown');
});

test('requests carry what each site is known to need', () => {
  const request = (code: string) => open(code).feeds[0].listRequest({ page: 1, today: '2026-07-29' });
  expect(request('cebpubservice').url).toContain('searchDate=2001-07-29');
  expect(request('epoint-hainan').headers).toMatchObject({
    origin: 'https://ggzy.hainan.gov.cn',
    'x-requested-with': 'XMLHttpRequest',
  });
  expect(JSON.parse(request('epoint-heilongjiang').body!).cnum).toBe('012');
});

test("bodies and files are found in each site's second place", () => {
  const detail = (code: string, body: string | object) => open(code).parseDetail(replyOf(body), { row });
  const lots = [{ packageContent: '<p>标包一</p>' }, { packageContent: '<p>标包二</p>' }];
  expect(detail('telecom', { code: 200, data: { context: '', listPackage: lots } }).row.html).toMatch(
    /标包一.*标包二/s,
  );
  const attachmentVO = { domain: 'http://files.example/', attachments: [{ name: '需求.pdf', fileId: 'a/1.pdf' }] };
  expect(detail('zcy-anhui', { result: { data: { content: '<p>正文</p>', attachmentVO } } }).attachments).toEqual([
    { name: '需求.pdf', request: { url: 'http://files.example/a/1.pdf' } },
  ]);
  expect(detail('epoint-zhejiang', '<p>详见附件</p><a href="/1.pdf">中标结果.pdf</a>')).toMatchObject({
    isStub: true,
    attachments: [{ name: '中标结果.pdf' }],
  });
});
