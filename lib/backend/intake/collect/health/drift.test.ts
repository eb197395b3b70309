import { findPortal } from '@/lib/backend/intake/sources/portals';
import { startPortal } from '@/lib/backend/intake/sources/testing/portals';
import { escapeHtml, type StandInNotice } from '@/lib/backend/intake/sources/testing/notices';
import {
  html,
  json,
  pageOf,
  startStandIn,
  type Imitation,
  type StandIn,
} from '@/lib/backend/intake/sources/testing/stand-in';
import { HOUR, MINUTE } from '@/lib/domain/time';
import { createSource } from '../sources/create';
import { useCcgp } from '../testing/ccgp-fixture';
import { openCollector, type Collector } from '../testing/collector';

let collector: Collector;
let standIn: StandIn;

const link = ({ id, title }: StandInNotice) => `<a href="/n/${id}.html">${escapeHtml(title)}</a>`;
const usual = (notice: StandInNotice) => `<li>${link(notice)}<span>${notice.publishedAt}</span></li>`;

describe('a list that changes under its rules', () => {
  beforeAll(async () => (collector = await openCollector()));
  afterAll(() => collector.close());
  afterEach(() => standIn.close());

  it.each<[string, (notice: StandInNotice, isNew: boolean) => string]>([
    ['a tag before each title', (notice) => usual(notice).replace('<li>', '<li><a href="/c/1">[公开招标]</a>')],
    ['a category before each title', (notice) => usual(notice).replace('<li>', '<li><a href="/c/1">公开招标</a>')],
    [
      'a tag before the newest',
      (notice, isNew) => usual(notice).replace('<li>', isNew ? '<li><a href="/c/1">【货物】</a>' : '<li>'),
    ],
    [
      'new date markup in the newest',
      (notice, isNew) => (isNew ? `<li>${link(notice)}<time>刚刚</time></li>` : usual(notice)),
    ],
    [
      'deadlines in place of dates',
      (notice, isNew) => usual({ ...notice, ...(isNew && { publishedAt: '2026-09-01' }) }),
    ],
  ])('fails on %s, stores no junk, and misses nothing once it is mended', async (_name, changed) => {
    let draw: typeof changed = usual;
    const fresh: StandInNotice[] = [];
    standIn = await startStandIn(
      {
        categories: ['1'],
        answer: (_asked, notices) =>
          html(`<ul>${notices.map((notice) => draw(notice, fresh.includes(notice))).join('')}</ul>`),
      },
      { count: 6 },
    );
    const settings = {
      format: 'html',
      url: standIn.url,
      rows: 'li',
      title: 'a',
      link: 'a@href',
      date: 'span',
      bodyFrom: 'none',
    };
    const id = await createSource(collector.db, { portal: 'custom', name: '青岚', settings }, collector.clock.now());
    await collector.switchOn(id);
    fresh.push(standIn.publish(), standIn.publish(), standIn.publish());
    draw = changed;
    expect(await collector.run(id)).toMatchObject({ status: 'failed', added: 0 });
    expect(await collector.health(id)).toMatchObject({ state: 'failing', problem: expect.stringMatching(/改版|读错/) });
    draw = usual;
    expect(await collector.run(id)).toMatchObject({ status: 'done', listed: 9 });
    expect(await collector.health(id)).toMatchObject({ state: 'healthy' });
  });
});

describe('a source that still answers, but gives less than it used to', () => {
  beforeEach(async () => (collector = await openCollector()));
  afterEach(() => Promise.all([collector.close(), standIn.close()]));

  const whole = ({ id, title, publishedAt }: StandInNotice): object => ({
    id,
    title,
    publishedAt,
    buyer: '青岚市水务局',
    text: `<p>项目编号：QL-2026-${id}</p><p>预算金额：80万元</p>`,
  });
  let draw: (notices: StandInNotice[]) => object[];

  async function collecting(count: number) {
    draw = (notices) => notices.map(whole);
    const answer: Imitation['answer'] = ({ url }, notices) =>
      json({ total: notices.length, rows: draw(pageOf(notices, Number(url.searchParams.get('page')), 20)) });
    standIn = await startStandIn({ categories: ['1'], answer }, { count, spacingMs: MINUTE });
    const settings = {
      ...{ format: 'json', url: `${standIn.url}/?page=1`, pageUrl: `${standIn.url}/?page={page}`, total: 'total' },
      ...{ rows: 'rows', title: 'title', date: 'publishedAt', buyer: 'buyer', bodyFrom: 'row', body: 'text' },
      ...{ link: 'id', linkUrl: `${standIn.url}/n/{link}` },
    };
    const id = await createSource(collector.db, { portal: 'custom', name: '青岚', settings }, collector.clock.now());
    await collector.switchOn(id);
    expect(await collector.health(id)).toMatchObject({ state: 'healthy' });
    return id;
  }

  it.each<[string, typeof draw, RegExp]>([
    ['half of its rows', (notices) => notices.slice(10).map(whole), /10.*20|20.*10/],
    ['its buyers', (notices) => notices.map((notice) => ({ ...whole(notice), buyer: undefined })), /采购/],
  ])('fails when its list loses %s, and recovers with them', async (_name, lessened, problem) => {
    const id = await collecting(25);
    draw = lessened;
    await collector.run(id);
    expect(await collector.health(id)).toMatchObject({ state: 'failing', problem: expect.stringMatching(problem) });
    draw = (notices) => notices.map(whole);
    await collector.run(id);
    expect(await collector.health(id)).toMatchObject({ state: 'healthy' });
  });

  it('bears a few bodies without facts, and fails when the newest forty have none', async () => {
    const id = await collecting(60);
    draw = (notices) => notices.map((notice) => ({ ...whole(notice), text: '<p>请登录后查看公告的全部内容。</p>' }));
    async function after(count: number) {
      for (let at = 0; at < count; at++) standIn.publish();
      collector.clock.time += HOUR;
      await collector.run(id);
      return collector.health(id);
    }
    expect(await after(5)).toMatchObject({ state: 'healthy' });
    expect(await after(35)).toMatchObject({ state: 'failing', problem: expect.stringContaining('40') });
  });
});

describe('a source', () => {
  const open = useCcgp();

  it.each([404, 403])('is not kept failing by one link that answers %i', async (status) => {
    const { portal, collector } = await open({ count: 2 });
    portal.intercept = ({ url }) => (url.pathname.includes(portal.notices[1].id) ? { status, body: '' } : undefined);
    await collector.switchOn('ccgp');
    for (let run = 0; run < 6; run++) await collector.run('ccgp');
    expect(await collector.health('ccgp')).toMatchObject({ state: 'healthy', backlog: { failed: 1 } });
  });

  it('is switched off when the set-up unticks it, and is not ticked again', async () => {
    const { collector } = await open({ count: 1 });
    await collector.switchOn('ccgp');
    await collector.admin.call('POST /collect/setup', { sources: [], offered: ['ccgp'] });
    const { proposals } = await collector.admin.call('GET /collect/setup', { regions: ['13'] });
    expect(proposals.filter(({ chosen }) => chosen).map(({ id }) => id)).toEqual(['epoint-hebei']);
    expect(proposals.filter(({ obstacle }) => obstacle).map(({ id }) => id)).toEqual([
      'hebei',
      'cebpubservice',
      'unicom',
    ]);
  });
});

describe('ggzy', () => {
  beforeEach(async () => {
    collector = await openCollector();
    ({ standIn } = await startPortal(findPortal('ggzy')!, { count: 6, categories: ['0201'] }));
    await collector.aim('ggzy', standIn, { categories: ['0201'] });
  });
  afterEach(() => Promise.all([collector.close(), standIn.close()]));

  const records = [{ id: 1, title: '只有全国查询才会列出的公告', publishTime: '2026-07-29', url: '/a.html' }];

  it.each([{ code: 200, data: { records, total: 1598, pages: 80 } }, { code: 804 }])(
    'asks each province for a day with too many rows',
    async (reply) => {
      standIn.intercept = ({ body }) =>
        body.includes('TIMEBEGIN=2026-07-29') && !body.includes('PROVINCE') ? json(reply) : undefined;
      expect(await collector.run('ggzy')).toMatchObject({ status: 'done', added: 6, notes: [] });
      expect(standIn.requests.filter(({ body }) => body.includes('PROVINCE'))).toHaveLength(31);
    },
  );

  it('reaches its archive, waits when told to, and does without a page that does not exist', async () => {
    const { id } = standIn.publish({ publishedAt: '2024-03-05 10:00' });
    const limits = [json({ code: 800 })];
    standIn.intercept = ({ url, method }) =>
      url.pathname.includes(id) ? { status: 404, body: '' } : method === 'POST' ? limits.pop() : undefined;
    await collector.admin.call('POST /collect/sources/{id}/backfill', {
      id: 'ggzy',
      from: '2024-03-05',
      to: '2024-03-05',
    });
    const asked = collector.clock.time;
    await collector.settle('ggzy');
    expect(collector.clock.time - asked).toBeGreaterThanOrEqual(15 * MINUTE);
    collector.clock.time += HOUR;
    await collector.settle('ggzy');
    expect(await collector.runs('ggzy')).toMatchObject([{ status: 'done', added: 1 }]);
    expect((await collector.health('ggzy')).backlog).toMatchObject({ waiting: 0, failed: 0 });
  });
});
