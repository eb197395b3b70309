import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describeWithShared, readJsonLines, realNoticeFiles, sharedPath } from '@/lib/backend/testing/shared';
import type { Summary } from './summary';
import { summaryOf } from './testing/read-sample';

type Floors = Record<string, [precision: number, recall: number]>;
type Part = 'tuned' | 'set-aside' | 'unseen';

/** The scores in docs/reading.md. Raise them together. */
// prettier-ignore
const FLOORS: [labels: string, part: Part, Floors][] = [
  ['read-more', 'unseen', {
    type: [100, 100], projectNo: [100, 97.6], buyer: [100, 98.1],
    agency: [100, 100], budget: [100, 91.7], winners: [93.1, 90],
    awardAmount: [100, 95.7], bidDeadline: [100, 100], documentDeadline: [95.8, 95.8],
  }],
  ['read-more', 'tuned', {
    type: [100, 100], projectNo: [99, 98.1], buyer: [100, 100],
    agency: [100, 100], budget: [100, 100], winners: [100, 100],
    awardAmount: [100, 100], bidDeadline: [100, 100], documentDeadline: [100, 100],
  }],
  ['read-more', 'set-aside', {
    type: [100, 100], projectNo: [100, 100], buyer: [100, 66.7],
    agency: [100, 100], budget: [100, 100], winners: [100, 100],
    awardAmount: [100, 100], bidDeadline: [100, 100], documentDeadline: [100, 100],
  }],
  ['read', 'tuned', {
    type: [100, 100], projectNo: [100, 100], buyer: [100, 98.9],
    agency: [100, 100], budget: [100, 100], winners: [100, 100],
    awardAmount: [100, 100], bidDeadline: [100, 100], documentDeadline: [98.6, 98.6],
  }],
  ['read', 'set-aside', {
    type: [98.9, 98.9], projectNo: [100, 100], buyer: [98.9, 98.9],
    agency: [100, 100], budget: [100, 100], winners: [100, 97.8],
    awardAmount: [100, 97.1], bidDeadline: [100, 100], documentDeadline: [97.2, 97.2],
  }],
  ['publisher', 'tuned', { buyer: [98.7, 98.7], budget: [96.3, 95.6], bidDeadline: [100, 100], ict: [62.2, 84.3] }],
  ['publisher', 'set-aside', { buyer: [100, 100], budget: [100, 100], bidDeadline: [100, 100], ict: [65.4, 83.2] }],
];

const labelsOf = (name: string) => readJsonLines<{ id: string }>(sharedPath('labels', `${name}.jsonl`));

/** 100 results of more-notices, model-labelled. Each lot is its winner and its amount in yuan. */
const RESULTS = readJsonLines<{ id: string; city: string | null; lots: [string, number | null][] }>(
  path.join(__dirname, 'testing/lots-and-cities.jsonl'),
);

/** Of the provinces' notices, whole provinces are set aside, and of all others the ids that start with 0 to 4. */
function partOf({ id, url }: Record<string, unknown>, file: string): Part {
  const province = path.basename(file).startsWith('province-') && /\/a\/(\d\d)/.exec(String(url))?.[1];
  if (province) return ['14', '33', '42', '51', '53'].includes(province) ? 'unseen' : 'tuned';
  return /^[0-4]/.test(String(id)) ? 'set-aside' : 'tuned';
}

describeWithShared('on the labelled notices', () => {
  let folder: string;
  const save = (name: string, rows: unknown[]) => {
    writeFileSync(path.join(folder, name), rows.map((row) => JSON.stringify(row)).join('\n'));
    return path.join(folder, name);
  };
  let answers: string;
  let parts: Map<unknown, Part>;
  let summaries: Summary[];

  beforeAll(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'scores-'));
    const labelled = [...['read', 'publisher', 'read-more'].flatMap(labelsOf), ...RESULTS];
    const ids = new Set<unknown>(labelled.map(({ id }) => id));
    const more = readdirSync(sharedPath('more-notices')).map((name) => sharedPath('more-notices', name));
    const rows = [...realNoticeFiles(), ...more].flatMap((file) =>
      readJsonLines(file).flatMap((row) => (ids.has(row.id) ? { row, part: partOf(row, file) } : [])),
    );
    parts = new Map(rows.map(({ row, part }) => [row.id, part]));
    summaries = rows.map(({ row }) => summaryOf(row));
    answers = save('answers', summaries);
  }, 60_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  // Only totals are asked for, so that a failure never shows a notice that is set aside.
  test.each(FLOORS)('no score drops in the %s labels, %s part', (name, part, floors) => {
    const labels = labelsOf(name).filter(({ id }) => parts.get(id) === part);
    const scorer = [sharedPath('tools/score.mjs'), save('labels', labels), answers, '--json'];
    const scores = JSON.parse(execFileSync(process.execPath, scorer, { encoding: 'utf8' }));
    const dropped = Object.entries(floors)
      .filter(([field, [precision, recall]]) => scores[field].precision < precision || scores[field].recall < recall)
      .map(([field, floor]) => ({ field, floor, ...scores[field] }));
    expect(dropped).toEqual([]);
  });

  test('no score drops for lots and cities', () => {
    const read = RESULTS.map((label) => ({ label, answer: summaries.find(({ id }) => id === label.id)! }));
    const withRightLots = read.filter(
      ({ label, answer }) =>
        JSON.stringify(answer.lots.map(({ winner, amount }) => [winner, amount])) === JSON.stringify(label.lots),
    );
    const placed = read.filter(({ answer }) => answer.city);
    expect(withRightLots.length).toBeGreaterThanOrEqual(100);
    expect(placed.filter(({ label, answer }) => label.city !== answer.city)).toEqual([]);
    expect(placed.length).toBeGreaterThanOrEqual(72);
  });

  test('the inputs that an earlier reader got wrong are read right', () => {
    for (const { expect: facts, ...row } of readJsonLines(sharedPath('cases/reading.jsonl')))
      expect(summaryOf(row)).toMatchObject({ id: row.id, ...(facts as object) });
  });
});
