import { createHash } from 'node:crypto';
import { readNotice } from '@/lib/backend/reading/extract/read';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { readJsonLines, realNoticeFiles } from '@/lib/backend/testing/real-data';
import { REGIONS } from '@/lib/domain/regions';
import { chinaTime, DAY, formatDay } from '@/lib/domain/time';

// The corpus is the real notices over and over. Within one round every name, number, date and sum changes in the same
// way, so projects stay whole. Three real notices in ten have a body.

/** The clock of every store that is made from it: the real notices end here. */
export const CORPUS_NOW = '2026-08-23 09:00';

const SEED = 'tender-workbench';
const PLACES = REGIONS.map(({ name }) => name.slice(0, 2));
const DAYS_A_ROUND = 5;
/** So many names stay the same in every round, and grow into the large buyers and suppliers. */
const LASTING_NAMES = 0.2;
const NATIONAL_FIRM = /^中国|移动|电信|联通/;

interface Original {
  row: NoticeRow;
  names: string[];
  projectNo: string | null;
}

function chance(...parts: (string | number)[]): number {
  return (
    createHash('md5')
      .update([SEED, ...parts].join())
      .digest()
      .readUInt32BE() /
    2 ** 32
  );
}

function placeFor(...parts: (string | number)[]): string {
  return PLACES[Math.floor(chance(...parts) * PLACES.length)] ?? '';
}

function readOriginals(): Original[] {
  const rows = realNoticeFiles().flatMap((file) => readJsonLines<NoticeRow>(file));
  return rows.flatMap((row) => {
    const parsed = parseRecord(row);
    if ('refusal' in parsed) return [];
    const { buyer, agency, winners, projectNo } = readNotice(parsed.record).facts;
    const names = [buyer, agency, ...winners].filter((name): name is string => Boolean(name));
    return { row, projectNo, names: names.filter((name) => !NATIONAL_FIRM.test(name) && chance(name) > LASTING_NAMES) };
  });
}

function shiftDates(text: string, days: number): string {
  return text.replace(/(20\d\d)([-年/])(\d\d?)([-月/])(\d\d?)(?!\d)/g, (date, year, first, month, second, day) => {
    const instant = chinaTime(Number(year), Number(month), Number(day));
    return instant === null ? date : formatDay(instant - days * DAY).replace(/-(\d\d)-/, `${first}$1${second}`);
  });
}

function vary({ row, names, projectNo }: Original, round: number): NoticeRow {
  const factor = 0.5 + chance('sum', round);
  const scale = (sum: string): string => String(Math.round(Number(sum) * factor * 100) / 100);
  let json = shiftDates(JSON.stringify({ ...row, url: undefined }), round * DAYS_A_ROUND)
    .replace(/(?<![\d.,])\d+(\.\d+)?(?=万?元)/g, scale)
    .replace(/(?<="(?:budget|awardAmount)":"?)\d+(\.\d+)?(?=["},])/g, scale);
  for (const name of new Set(names)) json = json.replaceAll(name, placeFor(name.slice(0, 2), round) + name.slice(2));
  if (projectNo) json = json.replaceAll(projectNo, `${projectNo.slice(0, 2)}${round}${projectNo.slice(2)}`);
  const varied = JSON.parse(json) as NoticeRow;
  return {
    ...varied,
    id: `${round}-${row.id}`,
    url: row.url && `${row.url}?round=${round}`,
    // Without a word of its own, a title would be taken for a repost from another round.
    title: String(varied.title).replace(/^.{0,40}?(?=项目|采购|工程|服务)|^/, `$&${placeFor('title', round)}`),
  };
}

let originals: Original[] | undefined;

/** The same rows for the same numbers, on every run. The first 22,652 are the real notices as they are. */
export function* corpusRows(from: number, to: number): Generator<NoticeRow> {
  originals ??= readOriginals();
  for (let index = from; index < to; index++) {
    const round = Math.floor(index / originals.length);
    const original = originals[index % originals.length];
    if (original) yield round === 0 ? original.row : vary(original, round);
  }
}
