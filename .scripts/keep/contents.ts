import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AWARD, NUMBERED, TENDER } from '@/e2e/support/notices';
import { ADMINISTRATOR, NOW, PASSWORD, type User, type Workbench } from '@/e2e/support/workbench';
import type { Manifest } from '@/lib/backend/main/release/testing/kept-folder';
import type { Route } from '@/lib/contract';
import { toRequest } from '@/lib/domain/route';

const SEARCH = 'POST /workbenches/straw/subject/search';
const MAIL = { group: 'mail', host: 'mail.invalid', from: 'workbench@example.com', password: 'an invented secret' };
const REQUIREMENTS = '采购需求：堡垒机两台，含三年维保。';
const AI_LINE = 10;
const COLLEAGUE = { name: '苏晚晴', phone: '13900000002', staffNo: 'A-017' };

const sha256 = (bytes: Uint8Array | string): string => createHash('sha256').update(bytes).digest('hex');

function upload(name: string, content: string, fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  form.set('file', new File([content], name));
  return form;
}

async function idOf({ call }: User, keyword: string): Promise<string> {
  for (let tries = 0; tries < 120; tries++, await sleep(500)) {
    const [row] = (await call(SEARCH, { keyword })).rows;
    if (row) return row.id;
  }
  throw new Error(`Nothing was found for ${keyword}`);
}

/** Uses a running workbench as a team would, and notes what must stay true of it. */
export async function fill(workbench: Workbench): Promise<Omit<Manifest, 'rows'>> {
  const manifest: Omit<Manifest, 'rows'> = { now: NOW, mailPassword: MAIL.password, expectations: [], downloads: [] };
  const [admin, sales] = [await workbench.addUser('administrator', '顾明远'), await workbench.addUser('sales')];
  const expect = ({ token }: Pick<User, 'token'>, route: Route, input: object, data: unknown): number =>
    manifest.expectations.push({ token, route, input, data });

  await admin.call('POST /sysUser/add', { ...COLLEAGUE, roleIds: ['manager'], password: PASSWORD });
  expect(
    admin,
    'GET /sysUser/page',
    { searchValue: 'A-017' },
    { rows: [{ ...COLLEAGUE, roles: [{ id: 'manager' }] }] },
  );
  expect({ token: '' }, 'POST /web/login', ADMINISTRATOR, { companyUser: { phone: ADMINISTRATOR.phone } });
  const { secret: token } = await sales.call('POST /account/tokens', { name: '报表脚本' });
  expect({ token }, 'GET /workbenches/companyUser/userInfo', {}, { id: sales.id });

  const subscription = { name: '政务云', filter: { keyword: '政务云' }, mode: 'instant' as const };
  const { id: subscriptionId } = await sales.call('POST /subscriptions/save', { ...subscription, channels: ['bell'] });
  expect(sales, 'GET /subscriptions/list', {}, [{ ...subscription, enabled: true }]);

  await workbench.importRows([TENDER, AWARD]);
  const lines = NUMBERED.map((row) => JSON.stringify(row)).join('\n');
  const imported = await admin.call('POST /workbenches/import/upload', upload('监控.jsonl', lines, { start: 'true' }));
  const [id, awardId] = [await idOf(sales, '政务云'), await idOf(sales, '三级等保')];
  expect(admin, 'GET /workbenches/import/detail/{id}', imported, { state: 'done', added: NUMBERED.length });
  expect(sales, SEARCH, { keyword: '视频监控' }, { totalRows: NUMBERED.length });
  expect(sales, SEARCH, { keyword: '5G专线' }, { rows: [{ id, title: TENDER.title, budget: 128_140_000 }] });
  expect(sales, 'GET /subscriptions/hits', { id: subscriptionId }, { rows: [{ id }] });

  await admin.call('POST /workbenches/correction/add', { noticeId: awardId, fact: 'awardAmount', value: '63.8万元' });
  expect(sales, 'GET /workbenches/straw/subject/detail/{id}', { id: awardId }, { awardAmount: 63_800_000 });
  expect(sales, 'POST /workbenches/statistic/company/history', { year: 2026 }, { rows: [{ amount: 63_800_000 }] });

  const file = upload('需求.txt', REQUIREMENTS, { noticeId: id });
  const attachment = await admin.call('POST /workbenches/attachment/add/{noticeId}', file);
  expect(sales, SEARCH, { keyword: '堡垒机' }, { rows: [{ id: await idOf(sales, '堡垒机') }] });
  const route = 'GET /workbenches/attachment/download/{id}';
  manifest.downloads.push({ token, route, input: attachment, sha256: sha256(REQUIREMENTS) });

  const [pursuitId = ''] = (await sales.call('POST /workbenches/pursuit/follow', { ids: [id] })).ids;
  const note = '已约信息中心周三沟通';
  await sales.call('POST /workbenches/pursuit/note', { id: pursuitId, note });
  expect(sales, 'GET /workbenches/pursuit/detail', { id: pursuitId }, { noticeId: id, events: [{ note }, {}] });

  const customer = { name: '澄江县人民医院', note: '每年三月做等保复测' };
  await admin.call('POST /workbenches/customer/add', { ...customer, managerId: sales.id });
  expect(sales, 'GET /workbenches/customer/page', {}, { rows: [{ ...customer, managerId: sales.id }] });
  const watch = { companyName: '云杉安全技术有限公司', kind: 'rival' as const };
  await sales.call('POST /workbenches/company/monitor/save', watch);
  expect(sales, 'POST /workbenches/company/monitor/searchCompanyList', {}, { rows: [{ name: watch.companyName }] });
  const policy = { title: '青岚市政务云管理办法', publishedOn: '2026-01-05', content: '<p>新建系统一律上云。</p>' };
  expect(sales, 'GET /workbenches/policy/detail', await admin.call('POST /workbenches/policy/add', policy), policy);

  const preferences = { regions: ['33'], excludeWords: ['食堂'], hideOperators: true };
  await sales.call('POST /workbenches/search/fit', preferences);
  expect(sales, 'GET /workbenches/search/fit', {}, preferences);
  const licence = {
    kind: 'licence' as const,
    name: '电子与智能化工程专业承包',
    grade: '一级',
    expiresOn: '2029-03-31',
  };
  await admin.call('POST /workbenches/holding/add', licence);
  expect(sales, 'GET /workbenches/holding/list', {}, { rows: [licence] });
  const [row] = await sales.call('GET /workbenches/pursuit/checklist', { id: pursuitId });
  await sales.call('POST /workbenches/pursuit/tick', { id: pursuitId, key: row?.key ?? '', done: true });
  const ticks = (await sales.call('GET /workbenches/pursuit/checklist', { id: pursuitId })).map(({ done }) => ({
    done,
  }));
  expect(sales, 'GET /workbenches/pursuit/checklist', { id: pursuitId }, ticks);
  await admin.call('POST /workbenches/correction/productLines', { noticeId: awardId, keyCode: AI_LINE });
  expect(sales, SEARCH, { keyCode: AI_LINE }, { rows: [{ id: awardId }] });
  const [buyer] = (await sales.call('POST /workbenches/company/list', { companyName: customer.name })).rows;
  const visit = { day: '2026-05-08', note: '信息科下半年要换核心交换机' };
  await admin.call('POST /workbenches/customer/addVisit', { companyId: buyer?.id ?? '', ...visit });
  expect(admin, 'GET /workbenches/customer/visits', { companyId: buyer?.id }, [visit]);

  const order = await sales.call('POST /workbenches/order/add', { kind: 'notices', query: 'keyword=政务云' });
  const download = { token, route: 'GET /workbenches/order/download/{id}', input: { id: order.id } } as const;
  const { address } = toRequest(download.route, download.input);
  const sheet = await fetch(`${workbench.url}/api${address}`, { headers: { Websession: token } });
  manifest.downloads.push({ ...download, sha256: sha256(new Uint8Array(await sheet.arrayBuffer())) });

  // Last, so that nothing is ever sent to it.
  await admin.call('POST /sysConfig/edit', MAIL);
  return manifest;
}
