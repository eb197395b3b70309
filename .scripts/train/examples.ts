import { readFileSync } from 'node:fs';
import { subjectOf } from '@/lib/backend/reading/product-lines/model/subject';
import { TERMS } from '@/lib/backend/reading/product-lines/model/terms';
import { readJsonLines, sharedPath } from '@/lib/backend/testing/real-data';
import { hasSetAsideId, idOf, realTitles, subjectOfTitle, type Row } from './titles';

export interface Example {
  subject: string;
  /** The main line first. None for what is not ICT. */
  lines: string[];
  /** A `fair` title was drawn evenly, and a `shared` one for its words. What is `unread` has no label. */
  source: 'fair' | 'shared' | 'own' | 'phrase' | 'term' | 'unread';
}

/** A line of such a file is a label, `none` or the product lines, and then what has it. All are model-labelled. */
function labelsIn(name: string): Map<string, string[]> {
  const rows = readFileSync(`.scripts/train/${name}.txt`, 'utf8').split('\n');
  return new Map(
    rows.flatMap((row) => {
      const [label = '', ...labelled] = row.split(' ');
      return labelled.map((one) => [one, label === 'none' ? [] : label.split(',')]);
    }),
  );
}

/** One example for each subject, from the best source that has it. None is set aside. */
export function allExamples(): Example[] {
  const { open, isSetAside } = realTitles();
  const own = labelsIn('labels');
  const titles = open.map((title): Example => {
    const lines = own.get(idOf(title));
    return { subject: subjectOfTitle(title), lines: lines ?? [], source: lines ? 'own' : 'unread' };
  });
  const shared = readJsonLines<Row & { productLines: string[]; drawn: string }>(sharedPath('labels/ict.jsonl'))
    .filter((row) => !hasSetAsideId(row) && !isSetAside(row.title))
    .map(({ title, productLines: lines, drawn }): Example => {
      return { subject: subjectOfTitle(title), lines, source: drawn === 'uniform' ? 'fair' : 'shared' };
    });
  const worstFirst: Example[] = [
    ...titles.filter(({ source }) => source === 'unread'),
    ...TERMS.flatMap(({ text, kind, says }): Example[] =>
      says ? [{ subject: text, lines: says === 'ict' ? [kind] : [], source: 'term' }] : [],
    ),
    ...[...labelsIn('phrases')].map(([text, lines]): Example => ({
      subject: subjectOf(text),
      lines,
      source: 'phrase',
    })),
    ...titles.filter(({ source }) => source === 'own'),
    ...shared,
  ];
  return [...new Map(worstFirst.map((example) => [example.subject.replaceAll('|', ''), example])).values()];
}
