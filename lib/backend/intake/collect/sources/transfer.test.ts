import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { collectOnce } from '../cli/collect';
import { useCcgp } from '../testing/ccgp-fixture';
import { uploadOf, type Collector } from '../testing/collector';

const open = useCcgp();

const exported = async ({ admin }: Collector) => (await admin.request('/collect/export')).text();
const imported = ({ admin }: Collector, content: string | Buffer) =>
  admin.send('POST /collect/import', uploadOf('sources.json', content));

const site = (baseUrl: string) => ({
  portal: 'epoint',
  name: '青岚交易网',
  settings: { baseUrl, categories: ['003'] },
});

it('moves sources to another workbench, however the file was saved, and adds none twice', async () => {
  const [{ portal, collector: from }, { collector: to }] = [await open(), await open()];
  await imported(from, JSON.stringify({ sources: [site(portal.url)] }));
  const file = await exported(from);
  expect(JSON.parse(file).sources).toMatchObject([site(portal.url), { portal: 'ccgp' }]);

  expect((await imported(to, file)).data).toEqual({ added: 1, changed: 1 });
  const saved = [`\uFEFF${file.replaceAll('\n', '\r\n')}`, iconv.encode(file, 'gb18030'), iconv.encode(file, 'utf16')];
  for (const content of saved) expect((await imported(to, content)).data).toEqual({ added: 0, changed: 2 });
  expect(await exported(to)).toBe(file);
});

it('names the source and field at fault, and imports nothing', async () => {
  const { portal, collector } = await open();
  const before = await exported(collector);
  const reply = await imported(collector, JSON.stringify({ sources: [site(portal.url), site('ftp://x')] }));
  expect(reply.message).toContain('第 2 个数据源的网站地址');
  expect((await imported(collector, '{"sources": [],}')).message).toContain('不是有效的 JSON');
  expect((await imported(collector, '{"rows": []}')).message).toContain('不是从“数据源”页面导出的');
  expect(await exported(collector)).toBe(before);
});

it('lets a machine outside collect the exported sources into a file of the import format', async () => {
  const { portal, collector } = await open({ count: 4 });
  const [sources, out] = ['sources.json', 'out.jsonl'].map((name) =>
    path.join(collector.settings.WORKBENCH_DATA, name),
  );
  const settings = { baseUrl: portal.url, categories: ['dfgg/gkzb'] };
  writeFileSync(sources, JSON.stringify({ sources: [{ portal: 'ccgp', enabled: true, settings }] }));
  expect(await collectOnce(collector, [], { sources, out }, { t: translatorFor('en'), print: () => {} })).toBe(true);
  expect(await collector.health('ccgp')).toMatchObject({ enabled: false });

  const { collector: inside } = await open();
  await inside.store(
    readFileSync(out, 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
  expect(await inside.found('三年维护')).toBe(4);
});
