import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describeWithShared, readJsonLines, realNoticeFiles, sharedPath } from '@/lib/backend/testing/shared';
import { summaryOf } from './testing/read-sample';

type Floors = Record<string, [precision: number, recall: number]>;

/** The scores in docs/reading.md. Raise them together. */
const FLOORS: [labels: string, part: 'tuned' | 'set-aside', Floors][] = [
  [
    'read',
    'tuned',
    {
      type: [100, 100],
      projectNo: [100, 100],
      buyer: [100, 98.4],
      agency: [100, 100],
      budget: [100, 100],
      bidDeadline: [100, 100],
      winners: [100, 100],
      awardAmount: [100, 100],
      documentDeadline: [98.6, 98.6],
    },
  ],
  [
    'read',
    'set-aside',
    {
      type: [98.9, 98.9],
      projectNo: [100, 100],
      buyer: [98.9, 98.9],
      agency: [100, 100],
      budget: [100, 97.9],
      bidDeadline: [100, 100],
      winners: [100, 95.6],
      awardAmount: [100, 94.1],
      documentDeadline: [97.2, 97.2],
    },
  ],
  ['publisher', 'tuned', { buyer: [98.7, 98.1], budget: [96.3, 95.6], bidDeadline: [100, 100] }],
  ['publisher', 'set-aside', { buyer: [100, 96.5], budget: [100, 100], bidDeadline: [100, 100] }],
];

const labelsOf = (name: string) => readJsonLines<{ id: string }>(sharedPath('labels', `${name}.jsonl`));

describeWithShared('on the labelled notices', () => {
  let folder: string;
  const save = (name: string, rows: unknown[]) => {
    writeFileSync(path.join(folder, name), rows.map((row) => JSON.stringify(row)).join('\n'));
    return path.join(folder, name);
  };
  let answers: string;

  beforeAll(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'scores-'));
    const ids = new Set<unknown>([...labelsOf('read'), ...labelsOf('publisher')].map(({ id }) => id));
    const rows = realNoticeFiles().flatMap((file) => readJsonLines(file).filter(({ id }) => ids.has(id)));
    answers = save('answers', rows.map(summaryOf));
  }, 60_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  // Only totals are asked for, so that a failure never shows a notice that is set aside.
  test.each(FLOORS)('no score drops in the %s labels, %s part', (name, part, floors) => {
    const labels = labelsOf(name).filter(({ id }) => /^[0-4]/.test(id) === (part === 'set-aside'));
    const scorer = [sharedPath('tools/score.mjs'), save('labels', labels), answers, '--json'];
    const scores = JSON.parse(execFileSync(process.execPath, scorer, { encoding: 'utf8' }));
    const dropped = Object.entries(floors)
      .filter(([field, [precision, recall]]) => scores[field].precision < precision || scores[field].recall < recall)
      .map(([field, floor]) => ({ field, floor, ...scores[field] }));
    expect(dropped).toEqual([]);
  });
});
