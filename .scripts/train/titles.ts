import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { readNotice } from '@/lib/backend/reading/extract/read';
import { subjectOf, withoutParties } from '@/lib/backend/reading/product-lines/model/subject';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { readJsonLines, realNoticeFiles, sharedPath } from '@/lib/backend/testing/real-data';
import type { Facts } from '@/lib/contract/facts';
import { normalizeForSearch } from '@/lib/domain/search-text';

export interface Row {
  id: string;
  title: string;
  url?: string;
}

const LABEL_FILES = ['ict', 'publisher', 'read', 'read-more', 'terms'];

export const hasSetAsideId = ({ id }: Row): boolean => /^[0-4]/.test(id);

/** Rows of the workbook and items of intentions have no id, so a title goes by its hash. */
export const idOf = (title: string): string => createHash('sha1').update(title).digest('hex').slice(0, 8);

function factsOf(row: object): Facts | null {
  const parsed = parseRecord({ publishedAt: '2026-01-01', ...row });
  return 'record' in parsed ? readNotice(parsed.record).facts : null;
}

export function subjectOfTitle(title: string): string {
  return subjectOf(withoutParties(title, factsOf({ title }) ?? { buyer: null, agency: null }));
}

function workbookTitles(): string[] {
  const book = read(readFileSync(sharedPath('notices/anhui-awards.xlsx')), { dense: true });
  const rows = Object.values(book.Sheets).flatMap((sheet) => utils.sheet_to_json<{ 标题?: string }>(sheet));
  return rows.flatMap((row) => row.标题?.trim() ?? []);
}

/** The real titles that may be learnt from, and a test for those that are kept for scoring, wherever they occur. */
export function realTitles(): { open: string[]; isSetAside: (title: string) => boolean } {
  const labels = LABEL_FILES.flatMap((name) => readJsonLines<Row>(sharedPath('labels', `${name}.jsonl`)));
  const labelled = new Set(labels.map(({ id }) => id));
  const setAside = labels.filter(hasSetAsideId).flatMap(({ title }) => title ?? []);
  const open = workbookTitles();
  const more = readdirSync(sharedPath('more-notices')).map((name) => sharedPath('more-notices', name));
  for (const file of [...realNoticeFiles(), ...more]) {
    for (const row of readJsonLines<Row>(file)) {
      const items = file.includes('intentions') ? (factsOf(row)?.items ?? []) : [];
      const titles = [row.title, ...items.map(({ name }) => name)];
      const isInSetAsideProvince = file.includes('province-') && /\/a\/(?:14|33|42|51|53)/.test(row.url ?? '');
      if (isInSetAsideProvince || (hasSetAsideId(row) && labelled.has(row.id))) setAside.push(...titles);
      else if (!hasSetAsideId(row)) open.push(...titles);
    }
  }
  const kept = new Set(setAside.map(normalizeForSearch));
  const isSetAside = (title: string): boolean => kept.has(normalizeForSearch(title));
  return { open: [...new Set(open)].filter((title) => !isSetAside(title)), isSetAside };
}
