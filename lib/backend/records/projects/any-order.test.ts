import { Random } from '@/lib/backend/admin/sample/invent/random';
import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { refreshNotices } from '@/lib/backend/records/notices/refresh';
import { occasionOf } from '@/lib/backend/platform/services';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { rebuild } from './rebuild';
import { openProjectBench, type ProjectBench } from './testing/bench';
import { award, candidates, contract, correction, FIRST, lotsAward, SECOND, tender } from './testing/notices';
import { sumOf, surfacesOf } from './testing/surfaces';

const SEEDS = Number(process.env.TRUTH_SEEDS ?? 3);
const STEPS = 30;

const OTHER = { buyer: '青岚市水利局', number: '' };
const NOTICES = [
  tender('2026-05-01', '2026-05-22'),
  correction('2026-05-05', '2026-05-29'),
  candidates('2026-04-02', FIRST, '700万元', OTHER),
  award('2026-04-06', FIRST, '700万元', OTHER),
  contract('2026-04-20', FIRST, '700万元', OTHER),
  {
    ...lotsAward('2026-03-01', [FIRST, 90], [SECOND, 30]),
    title: '青岚市教育局机房改造项目中标公告',
    projectNo: 'JF2026-0001',
  },
  contract('2026-03-20', FIRST, '90万元', { title: '青岚市教育局机房改造项目合同公告', number: 'JF2026-0001' }),
];
const CORRECTIONS = [
  { fact: 'awardAmount', values: ['70万', '700万', '12万', ''] },
  { fact: 'lots', row: 0, field: 'amount', values: ['9万', '95万'] },
  { fact: 'budget', values: ['15万', '180万'] },
  { fact: 'bidDeadline', values: ['2026-05-12 09:30', '2026-05-22 09:30'] },
  { fact: 'winners', values: [SECOND, '云杉网络有限公司'] },
  { fact: 'buyer', values: ['青岚市林业局', '青岚市教育局'] },
  { fact: 'type', values: ['302', '800'] },
];

describeOnBothDatabases('reposts, corrections, merges, splits and undos in any order', (dialect) => {
  let bench: ProjectBench;
  const { detail, pursuit, total, follow, exported } = surfacesOf(() => bench);
  beforeAll(async () => void (bench = await openProjectBench(dialect)));
  afterAll(() => bench.close());

  const noticeIds = async () =>
    (await bench.db.selectFrom('notices').select('id').orderBy('id').execute()).map(({ id }) => id);

  async function act(random: Random, batches: string[]) {
    const ids = await noticeIds();
    const send: ProjectBench['manager']['send'] = async (route, input) => {
      const reply = await bench.manager.send(route, input);
      expect(reply.status).toBeLessThan(500);
      return reply;
    };
    const roll = ids.length < 6 ? 0 : random.between(0, 19);
    if (roll < 7) {
      const row = { ...random.pick(NOTICES), source: random.pick(['省网', '全国网', '市网']) };
      return void batches.push((await bench.store([row])).batch.id);
    }
    const [id, other] = [random.pick(ids), random.pick(ids)];
    const made = await bench.db.selectFrom('corrections').select('id').where('undoneAt', 'is', null).execute();
    const { values, ...slot } = random.pick(CORRECTIONS);
    if (roll < 14)
      await send('POST /workbenches/correction/add', { noticeId: id, ...slot, value: random.pick(values) });
    else if (roll < 16 && made.length > 0) await send('POST /workbenches/correction/undo', random.pick(made));
    else if (roll < 17) await send('POST /workbenches/projects/{id}/merge', { id, other });
    else if (roll < 18) await send('POST /workbenches/projects/{id}/split', { id, noticeIds: [id] });
    else if (roll < 19) await send('POST /workbenches/projects/{id}/reset', { id });
    else await withdrawBatch(bench, batches.splice(random.between(0, batches.length - 1), 1)[0]!);
  }

  async function everything() {
    const ids = await noticeIds();
    const [details, projects] = [await Promise.all(ids.map(detail)), await Promise.all(ids.map(bench.project))];
    return { details, projects, rows: (await bench.search({ pageSize: 50 })).rows, months: await bench.months() };
  }

  test.each(Array.from({ length: SEEDS }, (_, at) => at + 1))(
    'every surface agrees, and equals a rebuild (seed %i)',
    async (seed) => {
      await bench.db.deleteFrom('pursuits').execute();
      await bench.empty();
      const [random, batches] = [new Random(seed), []];
      for (let step = 0; step < STEPS; step++) await act(random, batches);
      const { details, projects, rows } = await everything();

      for (const { id, budget, awardAmount, bidDeadline, winners, projectState } of rows)
        expect(details.find((each) => each.id === id)).toMatchObject({
          budget,
          awardAmount,
          bidDeadline,
          winners,
          projectState,
        });
      const distinct = [...new Map(projects.map((project) => [project.id, project])).values()];
      const lots = distinct.flatMap((project) => project.lots);
      expect(await total()).toBe(sumOf(lots.map(({ amount }) => amount)) / 1e6);
      const stated = sumOf(lots.map(({ amount, absurdAmount }) => amount ?? absurdAmount)) / 1e6;
      expect(sumOf((await exported(['awardAmount'])).map(([cell]) => cell))).toBe(stated);
      for (const { id, state, bidDeadline, budget, timeline, calls } of distinct) {
        expect(await pursuit(await follow(id))).toMatchObject({ projectState: state, bidDeadline, budget });
        const call = timeline.find(({ type }) => type === 201);
        if (call && calls.length === 0) expect(await detail(call.id)).toMatchObject({ bidDeadline });
      }

      const before = await everything();
      await rebuild(bench);
      expect(await everything()).toEqual(before);
      for (const table of [
        'projects',
        'ledger',
        'ledgerMonths',
        'linkClues',
        'linkKeys',
        'inheritedCorrections',
      ] as const)
        await bench.db.deleteFrom(table).execute();
      const ids = await noticeIds();
      await bench.db.transaction().execute((tx) => refreshNotices(tx, ids, occasionOf(bench)));
      expect(await everything()).toEqual(before);
    },
  );
});
