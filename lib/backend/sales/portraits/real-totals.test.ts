import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { isRefused, readEntries } from '@/lib/backend/intake/import/entries';
import { fileOnDisk } from '@/lib/backend/formats/uploads/file';
import { surveyFile } from '@/lib/backend/intake/import/survey';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { ingestNotices, type IncomingNotice } from '@/lib/backend/records/notices/ingest';
import { idOf } from '@/lib/backend/analysis/statistics/testing/market';
import { describeWithShared, readJsonLines, sharedPath } from '@/lib/backend/testing/shared';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { incoming, openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import type { Group } from '@/lib/contract/ledger-query';

// The expected sums come from the files by another library and plain patterns, with none of our readers.

interface Award {
  project: string;
  buyer: string;
  winner: string;
  yuan: number;
}

type Expected = { side: 'buyer' | 'winner'; name: string; lots: number; amount: number };

/** The companies with the most awards, among those whose every award is one plain sum for a project of its own. */
function busiest(awards: Award[], side: Expected['side'], count: number): Expected[] {
  const [uses, byName] = [new Map<string, number>(), new Map<string, Award[]>()];
  for (const award of awards) {
    uses.set(award.project, (uses.get(award.project) ?? 0) + 1);
    byName.set(award[side], [...(byName.get(award[side]) ?? []), award]);
  }
  return [...byName]
    .filter(([name, own]) => name && own.every(({ project, yuan }) => uses.get(project) === 1 && yuan > 1))
    .sort((a, b) => b[1].length - a[1].length)
    .slice(0, count)
    .map(([name, own]) => ({
      side,
      name,
      lots: own.length,
      amount: own.reduce((sum, { yuan }) => sum + Math.round(yuan * 100), 0),
    }));
}

async function fromWorkbook() {
  const path = sharedPath('notices', 'anhui-awards.xlsx');
  const book = read(readFileSync(path), { dense: true });
  const rows = utils.sheet_to_json<Record<string, string>>(book.Sheets[book.SheetNames[1]!]!);
  const awards = rows.map((row) => ({
    project: row.项目编号!,
    buyer: row.采购人!,
    winner: row.中标人!,
    yuan: Number(row.中标金额),
  }));
  const expected = [...busiest(awards, 'buyer', 3), ...busiest(awards, 'winner', 3)];
  const file = await fileOnDisk(path);
  const notices: IncomingNotice[] = [];
  for await (const entry of readEntries(file, (await surveyFile(file)).choices)) {
    const cells = Object.values(entry.source.values);
    if (!isRefused(entry) && expected.some(({ name }) => cells.includes(name))) notices.push(entry);
  }
  return { expected, notices };
}

/** Each award comes with the list of candidates before it, which must not count its money again. */
function fromNotices() {
  const rows = readJsonLines<{ title: string; text?: string }>(sharedPath('notices', 'chains.jsonl.gz'));
  const projectOf = ({ title }: { title: string }) => title.replace(/中标(?:候选人|结果).*/, '');
  const awards = rows.flatMap(({ text = '', ...row }) => {
    const after = (label: string) => new RegExp(`^${label}：(.*)`, 'm').exec(text)?.[1] ?? '';
    const [winner, buyer, yuan] = [after('中标人'), after('招标人'), Number(after('中标价\\(元\\)'))];
    return winner ? { project: projectOf(row), buyer, winner, yuan } : [];
  });
  const alone = awards.filter(({ winner }) => !/[、,，]/.test(winner));
  const expected = [...busiest(awards, 'buyer', 2), ...busiest(alone, 'winner', 2)];
  const isWanted = (award: Award) => expected.some(({ side, name }) => award[side] === name);
  const projects = new Set(awards.filter(isWanted).map(({ project }) => project));
  return { expected, notices: rows.filter((row) => projects.has(projectOf(row))).map(incoming) };
}

let loading: Promise<Awaited<ReturnType<typeof fromWorkbook>>[]> | undefined;

describeWithShared('on real awards', () => {
  describeOnBothDatabases('ten companies', (dialect) => {
    let workbench: TestWorkbench;
    let user: TestUser;
    let expected: Expected[];
    beforeAll(async () => {
      const sources = await (loading ??= Promise.all([fromWorkbook(), fromNotices()]));
      expected = sources.flatMap((source) => source.expected);
      workbench = await openTestWorkbench(dialect);
      user = await workbench.signIn();
      const batch = await createBatch(
        workbench.db,
        { kind: 'import', name: 'real', ownerId: null },
        workbench.clock.now(),
      );
      await ingestNotices(
        workbench,
        batch,
        sources.flatMap(({ notices }) => notices),
      );
    }, 120_000);
    afterAll(() => workbench.close());

    test('have the totals of an independent sum over the files', async () => {
      const found = [];
      for (const { side, name } of expected) {
        const { rows } = await user.call('POST /workbenches/company/search', { side, companyName: name });
        const row = rows.find((each) => each.name === name);
        found.push({ side, name, lots: row?.lots, amount: row?.amount });
      }
      expect(found).toHaveLength(10);
      expect(found).toEqual(expected);
    });

    test("have portraits whose figures equal the sums of their lists' rows", async () => {
      for (const { side, name } of expected) {
        const filter = { [`${side}Id`]: await idOf(user, name) };
        const [summary, trend, business, map, operators] = await Promise.all([
          user.call('POST /workbenches/statistic/companyDetail', { ...filter, side }),
          user.call('POST /workbenches/statistic/company/tender/trend', filter),
          user.call('POST /workbenches/statistic/company/detail/business', filter),
          user.call('POST /workbenches/company/statistic/company/detail/map', filter),
          user.call('GET /workbenches/company/operators', filter),
        ]);
        const groups: Pick<Group, 'narrowing' | 'lots' | 'amount'>[] = [
          { ...summary.totals, narrowing: {} },
          ...[
            summary.counterparts,
            summary.repeat.top,
            summary.agencies,
            trend.months,
            trend.years,
            trend.season,
          ].flat(),
          ...[
            business.productLines,
            business.methods,
            business.industries,
            map.provinces,
            map.cities,
            operators,
          ].flat(),
        ];
        for (const { narrowing, lots, amount } of groups) {
          const { rows } = await user.call('POST /workbenches/statistic/company/history', {
            ...filter,
            ...narrowing,
            pageSize: 100,
          });
          const listed = rows.reduce((sum, row) => sum + (row.amount ?? 0), 0);
          expect([name, narrowing, rows.length, listed]).toEqual([name, narrowing, lots, amount ?? 0]);
        }
      }
    }, 60_000);
  });
});
