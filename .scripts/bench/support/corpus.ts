import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileInMemory } from '@/lib/backend/formats/uploads/file';
import { isRefused, readEntries } from '@/lib/backend/intake/import/entries';
import { surveyFile } from '@/lib/backend/intake/import/survey';
import { readNotice } from '@/lib/backend/reading/extract/read';
import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { readJsonLines, realNoticeFiles, sharedPath } from '@/lib/backend/testing/real-data';
import { chinaTime, DAY, formatDay, startOf } from '@/lib/domain/time';
import { median } from './figures';

/** The clock of every store that is made from the corpus: the real notices end here. */
export const CORPUS_NOW = '2026-08-23 09:00';

export const REAL_NOTICES = 22_652;

/** A rare character in the titles and most names of the base. Each copy has another in its place. */
export const markOf = (copy: number): string => String.fromCharCode('钆'.charCodeAt(0) + copy);

const NOW = startOf(CORPUS_NOW) ?? 0;
const DAYS_A_ROUND = 5;
/** So many names are never marked, and grow into the large buyers and suppliers. */
const LASTING_NAMES = 0.2;
const NATIONAL_FIRM = /^中国|移动|电信|联通/;

interface Original {
  row: NoticeRow;
  record: NoticeRecord;
}

export function chance(...parts: (string | number)[]): number {
  return createHash('md5').update(parts.join()).digest().readUInt32BE() / 2 ** 32;
}

function originalsIn(file: string): Original[] {
  return readJsonLines<NoticeRow>(file).flatMap((row) => {
    const parsed = parseRecord(row);
    return 'refusal' in parsed ? [] : { row, record: parsed.record };
  });
}

async function originalsInWorkbook(): Promise<Original[]> {
  const file = fileInMemory('awards.xlsx', readFileSync(sharedPath('notices', 'anhui-awards.xlsx')));
  const { choices } = await surveyFile(file, {}, { now: NOW });
  const originals: Original[] = [];
  for await (const entry of readEntries(file, choices)) if (!isRefused(entry)) originals.push(entry);
  return originals;
}

function shiftDates(text: string, days: number): string {
  return text.replace(/(20\d\d)([-年/])(\d\d?)([-月/])(\d\d?)(?!\d)/g, (date, year, first, month, second, day) => {
    const instant = chinaTime(Number(year), Number(month), Number(day));
    return instant === null ? date : formatDay(instant + days * DAY).replace(/-(\d\d)-/, `${first}$1${second}`);
  });
}

/** A name changes in the same way wherever it stands, so projects stay whole. */
function vary({ row, record }: Original, mark: string, days: number, round = 0): NoticeRow {
  const { buyer, agency, winners, projectNo } = readNotice(record).facts;
  let json = shiftDates(JSON.stringify({ ...row, url: undefined }), days);
  for (const name of new Set([buyer, agency, ...winners])) {
    if (!name || NATIONAL_FIRM.test(name) || chance(name) < LASTING_NAMES) continue;
    json = json.replaceAll(name, name.replace(/^.{2,3}?[省市县区]|^../, `$&${mark}`));
  }
  if (projectNo && round) json = json.replaceAll(projectNo, `${projectNo.slice(0, 2)}${round}${projectNo.slice(2)}`);
  const varied = JSON.parse(json) as NoticeRow;
  return {
    ...varied,
    id: row.id && `${round}-${row.id}`,
    url: row.url && `${row.url}?round=${round}`,
    // Without a word of its own, a title would be taken for a repost from another round.
    title: String(varied.title).replace(/^.{0,40}?(?=项目|采购|工程|服务)|^/, `$&${mark}`),
  };
}

let originals: Original[] | undefined;

/** Rows to import. The first 22,652 are the real notices as they are, and later rounds are new to every store. */
export function* corpusRows(from: number, to: number): Generator<NoticeRow> {
  originals ??= realNoticeFiles().flatMap(originalsIn);
  for (let index = from; index < to; index++) {
    const round = Math.floor(index / originals.length);
    const original = originals[index % originals.length];
    const mark = String.fromCharCode('纡'.charCodeAt(0) + round);
    if (original) yield round === 0 ? original.row : vary(original, mark, -round * DAYS_A_ROUND, round);
  }
}

/**
 * What large stores are grown from: an even draw of buyers from all the real files, of which a third is awards, oldest
 * first. Each file is moved to end today, and one that covers less than a year is spread over one.
 */
export async function baseRows(count: number): Promise<NoticeRow[]> {
  const more = readdirSync(sharedPath('more-notices')).map((name) => sharedPath('more-notices', name));
  const files = [...[...realNoticeFiles(), ...more].map(originalsIn), await originalsInWorkbook()];
  const moved = files.flatMap((file) => {
    const ages = file.map(({ record }) => Math.ceil((NOW - (startOf(record.publishedAt) ?? 0)) / DAY));
    const youngest = Math.min(...ages);
    const spread = Math.max(365 - 2 * (median(ages) - youngest), 0);
    return file.map((original, at) => {
      const group = original.record.buyer ?? original.record.title.slice(0, 8);
      const days = youngest - 1 - Math.floor(chance('day', group) * spread);
      return { original, days, age: (ages[at] ?? 0) - days, draw: chance('draw', group) };
    });
  });
  const drawn = moved.sort((a, b) => a.draw - b.draw).slice(0, count);
  return drawn.sort((a, b) => b.age - a.age).map(({ original, days }) => vary(original, markOf(0), days));
}
