import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { generateSample, type SampleNotice } from '@/lib/backend/admin/sample/generate';
import { Random } from '@/lib/backend/admin/sample/invent/random';
import { describeWithShared, readJsonLines, sharedPath } from '@/lib/backend/testing/shared';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { startOf } from '@/lib/domain/time';
import { groupsOf, projectsOfRows, scorePairs } from './testing/answers';
import { openProjectBench } from './testing/bench';

const NOW = startOf('2026-05-10 09:00')!;

const total = (amounts: (number | null)[]) => amounts.reduce<number>((sum, amount) => sum + (amount ?? 0), 0);

function score(notices: SampleNotice[], rows: NoticeRow[]) {
  const projects = projectsOfRows(new Random(1).shuffled(rows));
  // An intention that lists several purchases belongs to none of them: it is tied to each.
  const lists = new Set(projects.flatMap(({ members }) => members.flatMap(({ id, plans }) => (plans[0] ? id : []))));
  const single = notices.filter(({ row }) => !lists.has(row.id));
  const found = projects.map(({ members }) => members.map(({ id }) => id).filter((id) => !lists.has(id)));
  const { pairs, precision, recall } = scorePairs(
    found,
    groupsOf(
      single,
      ({ purchase }) => purchase.key,
      ({ row }) => row.id,
    ),
  );
  if (process.env.SHOW_SCORES) console.log({ notices: rows.length, pairs, precision, recall });
  return { projects, lists, precision, recall };
}

describe('generated projects, among yearly repeats, phases, re-tenders and numbers that buyers share', () => {
  const notices = generateSample(NOW);

  test('the sample links into whole projects, and its money counts once', () => {
    const { projects, lists, precision, recall } = score(
      notices,
      notices.map(({ row }) => row),
    );
    expect([precision, recall]).toEqual([1, 1]);
    const projectOf = projects.byNotice;
    const calls = new Map(
      notices.flatMap(({ step, purchase, row }) =>
        step === 'tender' ? [[purchase.key, projectOf(row.id)] as const] : [],
      ),
    );
    for (const { row, purchase, repostOf } of notices) {
      const [project, call] = [projectOf(row.id), calls.get(purchase.key)];
      if (repostOf) expect(project.reposts.get(row.id) ?? project.reposts.get(repostOf)).toMatch(repostOf);
      if (lists.has(row.id) && call) expect(call.plan?.id).toBe(project.id);
      if (purchase.retenderOf) expect(project.retenderOf?.id).toBe(calls.get(purchase.retenderOf)!.id);
    }
    expect(total(projects.map(({ reposts }) => reposts.size))).toBe(notices.filter(({ repostOf }) => repostOf).length);
    const decided = new Set(
      notices.flatMap(({ step, purchase }) => (['candidates', 'award'].includes(step) ? purchase : [])),
    );
    expect(total(projects.flatMap(({ lines }) => lines.map(({ amount }) => amount)))).toBe(
      total([...decided].flatMap(({ lots }) => lots.map(({ won }) => won.amount))),
    );
  });

  test('with a fifth of the notices lost and a third cut to their titles, it reaches 99% precision and 95% recall', () => {
    const random = new Random(7);
    const kept = generateSample(NOW, { seed: 41 }).filter(() => random.chance(0.8));
    const rows = kept.map(({ row, step }) =>
      step !== 'intention' && random.chance(1 / 3) ? { ...row, html: undefined } : row,
    );
    const { precision, recall } = score(kept, rows);
    expect(precision).toBeGreaterThanOrEqual(0.99);
    expect(recall).toBeGreaterThanOrEqual(0.95);
  });
});

describeOnBothDatabases('the order of arrival', (dialect) => {
  test('shuffled imports give the projects and the money that one pass over all the notices does', async () => {
    const bench = await openProjectBench(dialect);
    try {
      const rows = new Random(3).shuffled(generateSample(NOW, { seed: 5, demands: 14 }).map(({ row }) => row));
      const rowIds = new Map<string, string>();
      for (let at = 0; at < rows.length; at += 7) {
        (await bench.add(...rows.slice(at, at + 7))).forEach((id, index) => rowIds.set(id, rows[at + index]!.id));
      }
      const stored = await bench.db.selectFrom('notices').select(['id', 'projectId']).execute();
      const projects = projectsOfRows(rows);
      const found = groupsOf(
        stored,
        ({ projectId }) => projectId,
        ({ id }) => rowIds.get(id)!,
      );
      expect(
        scorePairs(
          found,
          projects.map(({ members }) => members.map(({ id }) => id)),
        ),
      ).toMatchObject({ precision: 1, recall: 1 });
      expect(total((await bench.months()).map(({ amount }) => amount))).toBe(
        total(projects.flatMap(({ lines }) => lines.map(({ amount }) => amount))),
      );
    } finally {
      await bench.close();
    }
  });
});

describeWithShared('real projects', () => {
  type Row = { id: string; title: string; publishedAt: string; buyer?: string };
  const load = (name: string) => readJsonLines<Row>(sharedPath('notices', `${name}.jsonl.gz`));
  const report = (name: string, right: unknown[], all: unknown[]) => {
    if (process.env.SHOW_SCORES) console.log(`${name}: ${right.length} of ${all.length}`);
    return right.length / all.length;
  };

  test('candidates link to their results, and their money counts once', () => {
    const rows = load('chains');
    const { byNotice } = projectsOfRows(rows);
    const candidates = new Map(
      rows.flatMap(({ id, title }) => (title.endsWith('中标候选人公示') ? [[title.slice(0, -7), id] as const] : [])),
    );
    const pairs = rows.flatMap(({ id, title }) => {
      const earlier = title.endsWith('中标结果公告') && candidates.get(title.slice(0, -6));
      return earlier ? { project: byNotice(id), earlier: byNotice(earlier) } : [];
    });
    const linked = pairs.filter(({ project, earlier }) => project === earlier);
    expect(pairs.length).toBeGreaterThan(800);
    expect(report('chains', linked, pairs)).toBeGreaterThan(0.99);
    for (const { lines } of linked.map(({ project }) => project)) {
      const lots = lines.map(({ lotKey }) => lotKey);
      expect(lots).toEqual([...new Set(lots)]);
    }
  });

  test('re-tenders stand alone, tied to the call before them', () => {
    const rows = load('jixi');
    const { byNotice } = projectsOfRows(rows);
    const round = /\(第?[二三四五六七八九十]次\)/g;
    const nameOf = ({ buyer, title }: Row) =>
      buyer +
      title
        .normalize('NFKC')
        .replace(round, '')
        .replace(/(招标|竞争性磋商|竞争性谈判|询价|单一来源采购)?公告$/, '');
    const firstCalled = new Map(
      rows.toSorted((a, b) => b.publishedAt.localeCompare(a.publishedAt)).map((row) => [nameOf(row), row.publishedAt]),
    );
    const again = rows.filter(
      (row) => row.title.normalize('NFKC').match(round) && firstCalled.get(nameOf(row))! < row.publishedAt,
    );
    expect(again.length).toBeGreaterThan(1000);
    expect(
      report(
        'jixi',
        again.filter(({ id }) => byNotice(id).retenderOf),
        again,
      ),
    ).toBeGreaterThan(0.99);
  });
});
