import { html } from '@/lib/backend/intake/sources/testing/stand-in';
import type { Input } from '@/lib/contract';
import { useCcgp } from '../testing/ccgp-fixture';
import type { Collector } from '../testing/collector';

const open = useCcgp();

async function previewed(collector: Collector, input: Input<'POST /collect/drafts'>) {
  const { id } = await collector.admin.call('POST /collect/drafts', input);
  await collector.runJobs();
  return collector.admin.call('GET /collect/drafts/{id}', { id });
}

it('makes a working source of an address alone, and stores nothing before it runs', async () => {
  const { portal, collector } = await open({ count: 25 });
  const draft = await previewed(collector, { url: ` ${portal.url.replace('http://', '')}/cggg/dfgg/gkzb/index.htm ` });
  expect(draft.findings.map(({ level }) => level)).toEqual(['success', 'success', 'success']);
  const { title, buyer } = portal.notices[0];
  expect(draft.notices[0]).toMatchObject({
    title,
    buyer,
    budget: 100_500_000,
    excerpt: expect.stringContaining('QL-'),
  });
  expect(await collector.found()).toBe(0);

  const save = () => collector.admin.call('POST /collect/drafts/{id}/save', { id: draft.id, name: '青岚采购网' });
  const { id } = await save();
  expect(await save()).toEqual({ id });
  expect(await collector.health(id)).toMatchObject({ name: '青岚采购网', enabled: false });
  expect(await collector.run(id)).toMatchObject({ status: 'done', added: 25 });
});

it('collects a list once although its links bear the time of asking, and dates a row of 2062 today', async () => {
  const { portal, collector } = await open({ count: 0 });
  const names = ['政务云扩容', '校园专线租赁', '机房运维服务', '视频监控改造', '等保测评服务', '云桌面建设'];
  const item = (name: string, at: number) =>
    `<li><a href="/n/${at}.html?_t=${collector.clock.time}">青岚市教育局${name}项目招标公告</a>` +
    `<span>${at === 5 ? 2062 : 2026}-07-29</span></li>`;
  const body = `<div><p>项目名称：青岚市教育局项目</p><p>预算金额：90万元</p><p>${'投标人须具备相应能力。'.repeat(9)}</p></div>`;
  portal.intercept = ({ url }) =>
    url.pathname === '/robots.txt'
      ? undefined
      : html(url.pathname.startsWith('/n/') ? body : `<meta charset=utf-8><ul>${names.map(item).join('')}</ul>`);
  const draft = await previewed(collector, { url: `${portal.url}/list.html` });
  const { id } = await collector.admin.call('POST /collect/drafts/{id}/save', { id: draft.id, name: '青岚网' });
  const added = [];
  for (let round = 0; round < 3; round++, collector.clock.time += 60_000) added.push((await collector.run(id)).added);
  expect([added, await collector.found()]).toEqual([[6, 0, 0], 6]);
  const days = await collector.db.selectFrom('notices').select('publishedAt').distinct().execute();
  expect(days).toEqual([{ publishedAt: '2026-07-29' }]);
});

it('explains wrong rules, and saves none that read nothing', async () => {
  const { portal, collector } = await open({ count: 6 });
  const { admin } = collector;
  const { id, rules } = await previewed(collector, { url: `${portal.url}/cggg/dfgg/gkzb/index.htm` });
  const broken = await admin.send('POST /collect/drafts/{id}/rules', { ...rules, id, title: 'a[' });
  expect(broken.fields).toEqual({ title: '这不是有效的 CSS 选择器' });

  await admin.call('POST /collect/drafts/{id}/rules', { ...rules, id, format: 'html', rows: 'table tr' });
  await collector.runJobs();
  const draft = await admin.call('GET /collect/drafts/{id}', { id });
  expect(draft).toMatchObject({ state: 'failed', findings: [{ text: expect.stringContaining('读不到公告') }] });
  expect(await admin.send('POST /collect/drafts/{id}/save', { id, name: '空' })).toMatchObject({ success: false });
});

it('does not fetch a private address that the operator has not allowed', async () => {
  const { portal, collector } = await open({}, { ALLOWED_NETWORKS: '' });
  const draft = await previewed(collector, { url: portal.url });
  expect(draft).toMatchObject({ state: 'failed', findings: [{ text: expect.stringContaining('ALLOWED_NETWORKS') }] });
  expect(portal.requests).toEqual([]);
});
