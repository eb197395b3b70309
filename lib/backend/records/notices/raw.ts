import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { idFrom } from '@/lib/backend/platform/core/ids';
import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import type { Db } from '@/lib/backend/platform/store/schema';
import { exportedIdOf } from './exported';

/** Hashes the parsed values, so that the same notice saved or spelt another way is the same version. */
export function contentHash(record: NoticeRecord): string {
  const given = Object.entries(record).filter(
    ([, value]) => value !== null && !(Array.isArray(value) && value.length === 0),
  );
  return idFrom(JSON.stringify(given.sort(([a], [b]) => (a < b ? -1 : 1))));
}

/** The public id: from the source and the publisher's key, else the address, else all that was given. */
export function noticeIdOf(record: NoticeRecord): string {
  if (record.key) return exportedIdOf(record) ?? idFrom('key', record.source, record.key);
  return record.url ? idFrom('url', record.url) : idFrom('content', contentHash(record));
}

export function packRow(row: NoticeRow): Buffer {
  return pack(JSON.stringify(row));
}

export function pack(content: string | Uint8Array): Buffer {
  // zlib's result is a view on a 16 KB chunk, which a copy lets go.
  return Buffer.from(deflateRawSync(content));
}

export function unpackRow(packed: Buffer): NoticeRow {
  return JSON.parse(inflateRawSync(packed).toString()) as NoticeRow;
}

export interface CurrentVersion {
  id: string;
  hash: string;
  record: NoticeRecord;
}

/** Parses the current raw copy of each of these notices that exists. */
export async function loadCurrentVersions(db: Db, ids: string[]): Promise<CurrentVersion[]> {
  if (ids.length === 0) return [];
  const versions = await db
    .selectFrom('notices')
    .innerJoin('noticeVersions', (join) => join.onRef('noticeId', '=', 'notices.id').onRef('hash', '=', 'versionHash'))
    .select(['notices.id', 'hash', 'row'])
    .where('notices.id', 'in', ids)
    .execute();
  return versions.flatMap(({ id, hash, row }) => {
    const parsed = parseRecord(unpackRow(row));
    return 'record' in parsed ? { id, hash, record: parsed.record } : [];
  });
}
