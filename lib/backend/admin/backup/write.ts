import { createWriteStream } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { knownSecret, SECRET_NAMES } from '@/lib/backend/platform/core/data-folder';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Services } from '@/lib/backend/platform/services';
import { appliedMigrations } from '@/lib/backend/platform/store/migrate';
import type { Db } from '@/lib/backend/platform/store/schema';
import { countRows, inSnapshot, rowsOf, tableNames } from '@/lib/backend/platform/store/whole-store';
import { formatSecond } from '@/lib/domain/time';
import { encodePage, head, type Head } from './format';

export const DRAFT_ENDING = '.part';

export interface BackupOptions {
  signal?: AbortSignal;
  /** With the share of all rows that has been written. */
  onProgress?(share: number): void;
}

/** Writes the store as it is at one moment. The file appears whole or not at all, and only its owner can read it. */
export async function writeBackup(
  services: Services,
  file: string,
  { signal, onProgress }: BackupOptions = {},
): Promise<void> {
  const draft = `${file}.${newId()}${DRAFT_ENDING}`;
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    await inSnapshot(services.db, (tx) =>
      pipeline(
        linesOf(tx, services, onProgress),
        createGzip({ level: constants.Z_BEST_SPEED }),
        createWriteStream(draft, { mode: 0o600, flush: true }),
        { signal },
      ),
    );
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

async function* linesOf(
  tx: Db,
  { settings, clock }: Services,
  onProgress: BackupOptions['onProgress'],
): AsyncGenerator<string> {
  const first: Head = {
    format: head.shape.format.value,
    madeAt: formatSecond(clock.now()),
    migrations: await appliedMigrations(tx),
    secrets: Object.fromEntries(SECRET_NAMES.map((name) => [name, knownSecret(settings, name)])),
  };
  yield `${JSON.stringify(first)}\n`;
  const tables = await tableNames(tx);
  let [done, total] = [0, 0];
  for (const table of onProgress ? tables : []) total += await countRows(tx, table);
  for (const table of tables) {
    for await (const rows of rowsOf(tx, table)) {
      yield `${encodePage(table, rows)}\n`;
      onProgress?.((done += rows.length) / total);
    }
  }
}
