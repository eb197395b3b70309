import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readDocuments } from '@/lib/backend/formats/documents';
import { describeWithShared, readJsonLines, sharedPath } from '@/lib/backend/testing/shared';
import { summaryOf } from '../testing/read-sample';

type Floors = Record<string, [precision: number, recall: number]>;
type Row = { id: string; url?: string };

/** The scores in docs/deciding.md. Raise them together. A list of phrases has no precision. */
const TUNED: Floors = {
  ...{ buys: [0, 100], mustHold: [0, 100], bond: [100, 100], bondDeadline: [100, 100], evaluationMethod: [100, 100] },
  ...{
    trackRecordRequired: [100, 100],
    trackRecordAmount: [100, 100],
    branchAllowed: [100, 100],
    makerAuthorisation: [100, 100],
  },
};
const SET_ASIDE: Floors = {
  ...{ buys: [0, 95], mustHold: [0, 100], bond: [100, 90], bondDeadline: [100, 100], evaluationMethod: [100, 92.9] },
  ...{
    trackRecordRequired: [94.4, 100],
    trackRecordAmount: [100, 92.3],
    branchAllowed: [100, 75],
    makerAuthorisation: [100, 100],
  },
};
const DOCUMENTS: Floors = {
  ...{ type: [100, 100], budget: [100, 100], evaluationMethod: [100, 100], scoreSplit: [100, 100] },
  ...{ scored: [0, 97.9], voids: [0, 100] },
};

/** Only totals are asked for, so that a failure never shows a notice that is set aside. */
function dropped(floors: Floors, labels: unknown[], answers: unknown[]) {
  const folder = mkdtempSync(path.join(tmpdir(), 'terms-'));
  const files = [labels, answers].map((rows, at) => {
    writeFileSync(path.join(folder, String(at)), rows.map((row) => JSON.stringify(row)).join('\n'));
    return path.join(folder, String(at));
  });
  const scores = JSON.parse(
    execFileSync(process.execPath, [sharedPath('tools/score.mjs'), ...files, '--json'], { encoding: 'utf8' }),
  );
  rmSync(folder, { recursive: true });
  return Object.entries(floors)
    .filter(([field, [precision, recall]]) => scores[field].precision < precision || scores[field].recall < recall)
    .map(([field, floor]) => ({ field, floor, ...scores[field] }));
}

describeWithShared('terms, on the labelled calls and documents', () => {
  test('no score drops on the calls', () => {
    const labels = readJsonLines<Row>(sharedPath('labels/terms.jsonl'));
    const files = [
      'notices/ccgp',
      'notices/ccgp-tenders',
      'notices/ggzy',
      'notices/ningbo',
      'more-notices/province-tenders',
    ];
    const rows = files
      .flatMap((file) => readJsonLines<Row>(sharedPath(`${file}.jsonl.gz`)))
      .filter(({ id }) => labels.some((label) => label.id === id));
    const isSetAside = ({ id }: Row) =>
      /^[0-4]/.test(id) || /\/a\/(?:14|33|42|51|53)/.test(rows.find((row) => row.id === id)?.url ?? '');
    const answers = rows.map(summaryOf);
    expect(
      dropped(
        TUNED,
        labels.filter((label) => !isSetAside(label)),
        answers,
      ),
    ).toEqual([]);
    expect(dropped(SET_ASIDE, labels.filter(isSetAside), answers)).toEqual([]);
  }, 60_000);

  test('no score drops on the documents', async () => {
    const answers = [];
    for (const id of readdirSync(sharedPath('documents'))) {
      const [document] = await readDocuments(id, readFileSync(sharedPath('documents', id)));
      answers.push(summaryOf({ id, title: '采购文件', html: document?.html }));
    }
    expect(dropped(DOCUMENTS, readJsonLines(sharedPath('labels/documents.jsonl')), answers)).toEqual([]);
  }, 120_000);
});
