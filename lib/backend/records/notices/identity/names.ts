import { idFrom } from '@/lib/backend/platform/core/ids';
import type { NoticeRecord } from '@/lib/backend/reading/extract/types';
import { lettersOf } from '@/lib/backend/reading/names/same';
import { exportedIdOf } from '../exported';
import { isFrontPage, lasting } from './address';

/** The names under which a row's notice may be stored. */
export interface Names {
  /** From the source and the publisher's key, else the address, else all that was given. */
  id: string;
  /** The id proves that it is the same notice: it comes from a key that does not change between visits. */
  isSure: boolean;
  /** The id that it would have without the passing parts of its address. */
  lastingId: string;
  /** For when an unlike notice has the id. */
  spareId: string;
  /** It has an address that leads further than a site's front page. */
  hasOwnPage: boolean;
  /** Finds it again when its other values have changed. Without an address or a number, only its budget may have. */
  mark: string | null;
  /** What notices that were stored before there were marks go by: their day and title. */
  earlyMark: string;
}

export const dayOf = ({ publishedAt }: NoticeRecord): string => publishedAt.slice(0, 10);

/** Hashes the parsed values, so that the same notice saved or spelt another way is the same version. */
export function contentHash(record: NoticeRecord): string {
  const given = Object.entries(record).filter(
    ([, value]) => value !== null && !(Array.isArray(value) && value.length === 0),
  );
  return idFrom(JSON.stringify(given.sort(([a], [b]) => (a < b ? -1 : 1))));
}

export function namesOf(record: NoticeRecord, hash: string): Names {
  const { key, url, source, title, buyer, projectNo } = record;
  const spareId = idFrom('content', hash);
  const given = key ?? url;
  const address = given && lasting(given);
  const idOf = (name: string | null): string =>
    name === null ? spareId : key ? idFrom('key', source, name) : idFrom('url', name);
  const id = exportedIdOf(record) ?? idOf(given);
  const isSure = key !== null && address === key;
  const earlyMark = dayOf(record) + title;
  if (isSure) return { id, isSure, lastingId: id, spareId, hasOwnPage: true, mark: id, earlyMark };

  const hasOwnPage = address !== null && !isFrontPage(address);
  const head = [title, buyer, projectNo].map((text) => lettersOf(text ?? ''));
  const mark =
    address || projectNo ? idFrom(hasOwnPage ? idOf(address) : null, dayOf(record), ...head) : markButForBudget(record);
  return { id, isSure, lastingId: idOf(address), spareId, hasOwnPage, mark, earlyMark };
}

/** A buyer awards like purchases on one day, but does not call for the very same thing twice. */
function markButForBudget(record: NoticeRecord): string | null {
  const isCall = record.buyer !== null && record.winners.length === 0 && record.awardAmount === null;
  return isCall ? idFrom('butForBudget', contentHash({ ...record, budget: null })) : null;
}
