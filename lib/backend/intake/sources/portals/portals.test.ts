import fc from 'fast-check';
import { PORTALS } from '@/lib/backend/intake/sources/portals';
import { PROVINCES } from '@/lib/domain/regions';
import { listFilters } from '../model/list-filters';
import { startPortal } from '../testing/portals';
import { faultOf, readDetail, readEntries, readPage } from '../testing/read-site';
import { replyOf } from '../testing/saved';
import type { StandIn } from '../testing/stand-in';

const titles = (rows: { title: string }[]) => rows.map(({ title }) => title).sort();

test('every province but Fujian has a source of its own that is not known to be shut', () => {
  const served = PORTALS.flatMap(({ regions, obstacle }) => (regions === 'national' || obstacle ? [] : regions));
  const lacking = PROVINCES.filter(({ code }) => code < '70' && !served.some((region) => region.startsWith(code)));
  expect(lacking.map(({ code }) => code)).toEqual(['35']);
});

describe.each(PORTALS.map((portal) => [portal.code, portal] as const))('%s', (code, portal) => {
  let standIn: StandIn;
  let settings: object;
  beforeAll(async () => ({ standIn, settings } = await startPortal(portal, { count: 55 })));
  afterAll(() => standIn.close());

  test('lists every notice once, and reads its body and file', async () => {
    const notice = standIn.publish({ title: '“云&网”<一期>项目招标公告', attachment: '采购需求.txt' });
    const site = portal.open(settings);
    const entries = await readEntries(site);
    expect(titles(entries.map(({ row }) => row))).toEqual(titles(standIn.notices));
    expect(new Set(entries.map(({ row }) => row.id)).size).toBe(56);

    const { row, attachments } = await readDetail(
      site,
      entries.find((entry) => entry.row.title === notice.title)!,
    );
    expect(row).toMatchObject({ title: notice.title, publishedAt: notice.publishedAt });
    if (portal.caveats.some((key) => /(?:lists|titles)Only$/.test(key))) return expect(row.html).toBeUndefined();
    expect(row.html).toContain('预算金额：156.5万元');
    expect(row.html).not.toContain('主办单位');
    expect(attachments).toEqual([{ name: '采购需求.txt', request: { url: expect.stringContaining(standIn.url) } }]);
  });

  if (portal.describe) {
    test('gives the same notices once it is read by rules that an administrator saved', async () => {
      const rules = JSON.parse(JSON.stringify(portal.describe!(standIn.url).rules));
      const { categories } = portal.settings.parse(settings) as { categories?: string[] };
      const used = {
        ...settings,
        categories: categories!.filter((code) => standIn.notices.some(({ category }) => category.startsWith(code))),
      };
      const repaired = portal.open({ ...used, rules });
      const [before, after] = [await readEntries(portal.open(settings)), await readEntries(repaired)];
      const identities = (entries: typeof before) =>
        entries.map(({ row }) => `${row.source} ${row.id} ${row.title}`).sort();
      expect(identities(after)).toEqual(identities(before));
      if (after[0].detail) expect((await readDetail(repaired, after[0])).row.html).toContain('预算金额');
    });
  }

  test('applies the filters that it declares', async () => {
    const { byDate, byRegion, byKeyword } = portal.backfill;
    const site = portal.open({ ...settings, keywords: byKeyword ? ['等保'] : [] });
    const filters = listFilters(portal.backfill, { from: '2026-07-27', to: '2026-07-28', regions: ['3502', '36'] });
    const entries = (await Promise.all(filters.map((filter) => readEntries(site, filter)))).flat();
    const wanted = standIn.notices.filter(
      ({ publishedAt, province, title }) =>
        (!byDate || publishedAt < '2026-07-29') &&
        // Xiamen is a zone of its own in ccgp's search, and the stand-in has nothing from there.
        (!byRegion || province === '江西' || (province === '福建' && code !== 'ccgp-search')) &&
        (!byKeyword || title.includes('等保')),
    );
    expect(wanted.length).toBeGreaterThan(0);
    expect(titles(entries.map(({ row }) => row))).toEqual(titles(wanted));
  });

  test('a refusal, a blank page or a new layout is a fault, in a list or a notice', async () => {
    const site = portal.open(settings);
    const entry = (await readEntries(site))[0];
    const replies = {
      blocked: '<p>您的访问过于频繁</p>',
      captcha: '<title>安全验证</title>',
      blank: ' ',
      layoutChanged: '{"items":[]}',
    };
    for (const [kind, body] of Object.entries(replies)) {
      expect(faultOf(() => site.feeds[0].parseList(replyOf(body), { page: 1 }))).toBe(kind);
      if (entry.detail) expect(faultOf(() => site.parseDetail(replyOf(body), entry))).toBe(kind);
    }
    standIn.blocked = true;
    await expect(readPage(site.feeds[0])).rejects.toMatchObject({
      kind: expect.stringMatching(/blocked|captcha|slowDown/),
    });
  });

  test('any reply gives a page or a fault, never another error', () => {
    const [feed] = portal.open(settings).feeds;
    const shaped = fc.array(fc.jsonValue({ maxDepth: 1 }), { maxLength: 3 }).map((rows) => ({
      data: { records: rows, content: rows, pageInfo: { list: rows } },
      result: { records: rows, data: { data: rows } },
      body: { data: rows },
      custom: { infodata: rows },
    }));
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.json(), shaped), (body) => {
        expect(faultOf(() => feed.parseList(replyOf(body), { page: 1 }))).toEqual(expect.any(String));
      }),
      { seed: 5, numRuns: 20 },
    );
  });
});
