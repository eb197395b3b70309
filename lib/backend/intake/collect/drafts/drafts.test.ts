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
