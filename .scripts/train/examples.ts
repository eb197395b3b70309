import { readdirSync, readFileSync } from 'node:fs';
import { readNotice } from '@/lib/backend/reading/extract/read';
import { isIctKind, isOtherKind, KIND_OF_TERM } from '@/lib/backend/reading/product-lines/model/features';
import { subjectOf, withoutParties } from '@/lib/backend/reading/product-lines/model/subject';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { readJsonLines, realNoticeFiles, sharedPath } from '@/lib/backend/testing/real-data';

export interface Example {
  subject: string;
  /** The main line first. None for what is not ICT. */
  lines: string[];
  /** Drawn evenly, so that it gives a fair score. */
  isFair?: boolean;
}

type Row = { id: string; title: string; productLines: string[]; drawn?: string };

const isSetAside = ({ id }: Row): boolean => /^[0-4]/.test(id);

export function subjectOfTitle(title: string): string {
  const parsed = parseRecord({ title, publishedAt: '2026-01-01' });
  const facts = 'record' in parsed ? readNotice(parsed.record).facts : null;
  return subjectOf(withoutParties(title, facts ?? { buyer: null, agency: null }));
}

/** The labelled titles that are not set aside. */
export function sharedExamples(): Example[] {
  return readJsonLines<Row>(sharedPath('labels/ict.jsonl'))
    .filter((row) => !isSetAside(row))
    .map((row) => ({ subject: subjectOfTitle(row.title), lines: row.productLines, isFair: row.drawn === 'uniform' }));
}

/** `labels.txt` has a line a label: the lines, or `none`, and then the ids of the notices, all model-labelled. */
export function ownExamples(): Example[] {
  const labels = new Map(
    readFileSync('.scripts/train/labels.txt', 'utf8')
      .split('\n')
      .flatMap((line) => {
        const [label = '', ...ids] = line.split(' ');
        return ids.map((id) => [id, label === 'none' ? [] : label.split(',')] as const);
      }),
  );
  const more = readdirSync(sharedPath('more-notices')).map((name) => sharedPath('more-notices', name));
  return [...realNoticeFiles(), ...more]
    .flatMap((file) => readJsonLines<Row>(file))
    .flatMap((row) => {
      const lines = labels.get(row.id);
      return lines && !isSetAside(row) ? { subject: subjectOfTitle(row.title), lines: [...lines] } : [];
    });
}

/** Each term is an example too, so that one which no title holds still counts. */
export function termExamples(): Example[] {
  return [...KIND_OF_TERM].flatMap(([subject, kind]) =>
    isIctKind(kind) || isOtherKind(kind) ? { subject, lines: isIctKind(kind) ? [kind] : [] } : [],
  );
}
