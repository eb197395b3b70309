import { createWriteStream } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { Failure, reasonOf } from '@/lib/backend/platform/core/failure';
import { unpackRow } from '@/lib/backend/records/notices/versions/packing';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';

const ROWS_AT_ONCE = 100;

const draftOf = (file: string): string => `${file}.part`;

/** Fails before hours of fetching, not after. */
export async function checkWritable(file: string): Promise<void> {
  try {
    await (await open(draftOf(file), 'w')).close();
  } catch (error) {
    throw new Failure('badInput', { key: 'collect.cli.cannotWrite', values: { file, reason: reasonOf(error) } });
  }
}

/** Writes the notices that these sources have brought or changed since a time, in the import format, and counts them. */
export async function writeNoticeFile(db: Db, sourceIds: string[], since: Instant, file: string): Promise<number> {
  let count = 0;
  const notices = db
    .selectFrom('notices')
    .innerJoin('noticeVersions', (join) =>
      join.onRef('noticeVersions.sortKey', '=', 'notices.sortKey').onRef('hash', '=', 'versionHash'),
    )
    .select(['noticeVersions.id', 'row'])
    .where('notices.id', 'in', (query) =>
      query.selectFrom('sourceNotices').select('sourceNotices.noticeId').where('sourceId', 'in', sourceIds),
    )
    .where('noticeVersions.storedAt', '>=', since)
    .orderBy('noticeVersions.id')
    .limit(ROWS_AT_ONCE);
  async function* lines(): AsyncGenerator<string> {
    for (let after: number | undefined = 0; after !== undefined;) {
      const versions: { id: number; row: Buffer }[] = await notices.where('noticeVersions.id', '>', after).execute();
      for (const { row } of versions) yield `${JSON.stringify(unpackRow(row))}\n`;
      count += versions.length;
      after = versions.at(-1)?.id;
    }
  }
  await pipeline(lines, /\.gz$/i.test(file) ? createGzip() : new PassThrough(), createWriteStream(draftOf(file)));
  await rename(draftOf(file), file);
  return count;
}
