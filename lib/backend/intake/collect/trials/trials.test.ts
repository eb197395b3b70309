import { readFileSync } from 'node:fs';
import path from 'node:path';
import { findPortal } from '@/lib/backend/intake/sources/portals';
import { startPortal } from '@/lib/backend/intake/sources/testing/portals';
import { html, type StandIn } from '@/lib/backend/intake/sources/testing/stand-in';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { checkSources } from '../cli/check';
import { tryDraft } from '../drafts/job';
import { openCollector, type Collector } from '../testing/collector';
import { replay } from '../testing/replay';
import { trialJob } from './job';

const ID = 'ccgp-beijing';

describeOnBothDatabases('trying a source', (dialect) => {
  let collector: Collector;
  let standIn: StandIn;
  beforeAll(async () => (collector = await openCollector(dialect)));
  afterAll(() => collector.close());
  beforeEach(async () => {
    ({ standIn } = await startPortal(findPortal(ID)!, { count: 8 }));
    await collector.aim(ID, standIn);
  });
  afterEach(() => standIn.close());

  async function tried() {
    const { id } = await collector.admin.call('POST /collect/trials', { tried: [ID] });
    while (await workOnce(collector, [trialJob]));
    const [source] = (await collector.admin.call('GET /collect/trials/{id}', { id })).sources;
    return {
      ...source,
      file: async () => (await collector.admin.request(`/collect/trials/${id}/recordings/${ID}`)).text(),
    };
  }

  it('reads three notices with five requests, and stores none', async () => {
    const { verdict, notices } = await tried();
    expect([verdict, notices.map(({ budget }) => budget)]).toEqual(['works', [100_500_000, 102_500_000, 104_500_000]]);
    expect([standIn.requests.length, await collector.found(), await collector.runs(ID)]).toEqual([5, 0, []]);
  });

  it.each<[string, (standIn: StandIn) => unknown]>([
    ['blocked', (site) => (site.blocked = true)],
    ['robots', (site) => (site.intercept = () => ({ body: 'User-agent: *\nDisallow: /' }))],
    ['noWayOut', (site) => site.close()],
    ['layoutChanged', (site) => (site.intercept = () => html('<main>欢迎访问新版网站</main>'))],
  ])('says %s, and its recording replays to the same', async (verdict, spoil) => {
    await spoil(standIn);
    const source = await tried();
    expect(source).toMatchObject({ verdict, problem: expect.any(String), advice: expect.any(String) });
    expect(await replay(JSON.parse(await source.file()))).toMatchObject({ verdict });
  });

  it('prints what it found, and saves a recording without secrets', async () => {
    const page = `<main>新版</main><input name="csrf" value="hush1"><a href="/a?token=hush2">{"apiKey":"hush3"}</a>`;
    standIn.intercept = () => ({ headers: { 'set-cookie': 'id=hush4' }, body: page });
    const [lines, record] = [[] as string[], collector.settings.WORKBENCH_DATA];
    const terminal = { t: translatorFor('en'), print: (line: string) => void lines.push(line) };
    expect(await checkSources(collector, [ID], { record }, terminal)).toBe(false);
    expect(lines[0]).toMatch(/Beijing.*Layout changed/);
    const file = readFileSync(path.join(record, `${ID}.json`), 'utf8');
    expect([file.includes('新版'), file.includes('hush')]).toEqual([true, false]);
  });

  it('proposes rules for a new layout, which mend every category and bring no notice twice', async () => {
    const { admin } = collector;
    await collector.run(ID);
    standIn.publish();
    standIn.intercept = ({ url }) => {
      if (!url.pathname.includes('index_')) return undefined;
      const listed = standIn.notices.filter(({ category }) => url.pathname.includes(`${category}index_1`));
      const rows = listed.map(
        (n) => `<div class="row"><a href="/n/${n.id}.jhtml">${n.title}</a><em>${n.publishedAt}</em></div>`,
      );
      return html(`<p>北京市政府采购网</p><div id="rows">${rows.join('')}</div>`);
    };
    expect(await tried()).toMatchObject({ verdict: 'layoutChanged', hasRules: true });
    const { id } = await admin.call('POST /collect/sources/{id}/draft', { id: ID, afresh: true });
    await workOnce(collector, [tryDraft]);
    await admin.call('POST /collect/drafts/{id}/save', { id, name: '北京' });
    expect(await collector.run(ID)).toMatchObject({ status: 'done', listed: 9, added: 1 });

    const { categories, baseUrl } = await collector.health(ID);
    const settings = { id: ID, categories, baseUrl, intervalMinutes: 60 };
    await admin.call('POST /collect/sources/{id}/settings', settings);
    expect(await collector.health(ID)).toMatchObject({ repaired: true, name: '北京市政府采购网' });
    await admin.call('POST /collect/sources/{id}/settings', { ...settings, builtInRules: true });
    expect(await collector.health(ID)).toMatchObject({ repaired: false });

    const { regions } = await admin.call('GET /collect/coverage', {});
    const own = (code: string) => regions.find((region) => region.code === code)!.own;
    expect([own('11'), own('35')]).toEqual([
      [{ id: ID, name: '北京市政府采购网', enabled: false, since: '2026-07-29' }],
      [],
    ]);
  });
});

test('a source is not called empty while its last category has notices', async () => {
  const portal = findPortal('ccgp')!;
  const { standIn } = await startPortal(portal, { count: 3, categories: [portal.categories.at(-1)!.code] });
  const collector = await openCollector();
  try {
    await collector.aim('ccgp', standIn, { categories: portal.categories.map(({ code }) => code) });
    const terminal = { t: translatorFor('en'), print() {} };
    expect(await checkSources(collector, ['ccgp'], {}, terminal)).toBe(true);
  } finally {
    await Promise.all([collector.close(), standIn.close()]);
  }
});

// To mend a source from an installation's file: RECORDING=ccgp.json, and change the reader until this passes.
if (process.env.RECORDING) {
  test('the recorded list is read', async () => {
    const { notices, problem } = await replay(JSON.parse(readFileSync(process.env.RECORDING!, 'utf8')));
    expect({ problem, read: notices.length > 0 }).toMatchObject({ read: true });
  });
}
