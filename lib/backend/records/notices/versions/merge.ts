import { lineOf } from '@/lib/backend/formats/tables/cell-text';
import { readNotice } from '@/lib/backend/reading/extract/read';
import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import type { Facts } from '@/lib/contract/facts';
import { TYPE } from '@/lib/domain/notice-types';
import { parseMoney } from '@/lib/domain/parse-money';
import { bodyLetters, sharePage } from '../identity/alike';
import type { Version } from './load';

/** What a row can give, and a body can state too. */
// prettier-ignore
const FACTS = [
  'projectNo', 'buyer', 'agency', 'budget', 'winners', 'awardAmount', 'bidDeadline', 'documentDeadline', 'items',
] as const;
const CUT_SHORT = /(?:…|\.{3})+$/;
/** A body that is less than this much of the last is an excerpt, and no revision. */
const EXCERPT_SHARE = 0.5;
const MOST_MERGED = 10;

const isEmpty = (value: unknown): boolean => value === null || (Array.isArray(value) && value.length === 0);

/** A notice as its versions state it together: the latest, with whatever it leaves out taken from those before. */
export function mergeVersions([latest, ...earlier]: Version[]): NoticeRecord | undefined {
  let merged = latest?.record;
  for (const { partial, record } of earlier.slice(0, MOST_MERGED)) {
    // Unlike rows that shared an address were once stored as versions of one notice.
    if (latest && merged && record && !partial && (merged.key || !merged.url || sharePage(merged, record)))
      merged = filledFrom(record, merged, latest.row);
  }
  return merged;
}

function filledFrom(older: NoticeRecord, newer: NoticeRecord, newerRow: NoticeRow): NoticeRecord {
  const [had, has] = [bodyLetters(older), bodyLetters(newer)];
  const keepsBody = had.length > has.length && (had.includes(has) || has.length < had.length * EXCERPT_SHARE);
  const merged: NoticeRecord = {
    ...newer,
    ...(keepsBody && { html: older.html, text: older.text }),
    title: CUT_SHORT.test(newer.title)
      ? fuller(newer.title.replace(CUT_SHORT, ''), older.title, newer.title)
      : newer.title,
    publishedAt: fuller(newer.publishedAt, older.publishedAt),
    region: newer.region ? fuller(newer.region, older.region) : older.region,
    key: newer.key ?? older.key,
    url: newer.url ?? older.url,
    source: newer.source ?? older.source,
    type: newer.type ?? older.type,
  };
  const losesBody = !keepsBody && has.length < had.length;
  const readOlder = once(() => readNotice(older).facts);
  const readNewer = once(() => readNotice(newer).facts);
  for (const fact of FACTS) {
    const [was, is] = [older[fact], newer[fact]];
    if (fact.endsWith('Deadline') && typeof is === 'string')
      Object.assign(merged, { [fact]: fuller(is, was as string) });
    if (!isEmpty(is) || (isEmpty(was) && !losesBody && !(keepsBody && has))) continue;
    // What the newer body states is not overruled by an older column.
    const stated = has && had !== has ? readNewer()[fact] : null;
    if (!isEmpty(stated) && !keepsBody) continue;
    const kept = !isEmpty(stated) ? stated : isEmpty(was) && losesBody ? readOlder()[fact] : was;
    if (!isEmpty(kept) && !isWithdrawn(fact, kept, newerRow, readNewer)) Object.assign(merged, { [fact]: kept });
  }
  return merged;
}

/** The older value where it only says more than the newer: the hour of a day, or the city of a province. */
function fuller(newer: string, older: string | null, otherwise = newer): string {
  return older?.startsWith(newer) ? older : otherwise;
}

/** A result that has since failed has no winner, and a sum that the newer row holds but doubts stays in doubt. */
function isWithdrawn(fact: keyof NoticeRecord, value: unknown, newerRow: NoticeRow, readNewer: () => Facts): boolean {
  if (typeof value === 'number' && parseMoney(lineOf(newerRow[fact]) ?? '')?.fen === value) return true;
  return (fact === 'winners' || fact === 'awardAmount') && readNewer().type === TYPE.termination;
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}
