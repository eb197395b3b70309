import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { resetConfig, writeConfig } from '@/lib/backend/platform/config/store';
import { replaceSecret, SECRET_NAMES } from '@/lib/backend/platform/core/data-folder';
import { Failure, reasonOf } from '@/lib/backend/platform/core/failure';
import { pauseConfig } from '@/lib/backend/platform/jobs/pause';
import type { Services } from '@/lib/backend/platform/services';
import { fillSearchIndex } from '@/lib/backend/records/notices/reindex';
import { applyMigrations, migrationsAfter } from '@/lib/backend/platform/store/migrate';
import { insertRows, refill, tableNames } from '@/lib/backend/platform/store/whole-store';
import { decodePage, head, type Head } from './format';

/**
 * Fills an empty store from a backup of this or an earlier release, all or nothing. It never overwrites data. The copy
 * is paused unless it is to be `live`, since the original may still be running.
 */
export async function restoreBackup({ db, settings }: Services, file: string, live = false): Promise<Head> {
  const lines = linesIn(file);
  try {
    const backup = await readHead(lines, file);
    migrationsAfter(backup.migrations);
    const { WORKBENCH_KEY: key = settings.WORKBENCH_KEY } = backup.secrets;
    if ((settings.WORKBENCH_KEY ?? key) !== key) throw new Failure('conflict', { key: 'backup.otherKey' });

    await db.transaction().execute(async (tx) => {
      if ((await tableNames(tx)).length > 0) throw new Failure('conflict', { key: 'backup.notEmpty' });
      await applyMigrations(tx, backup.migrations);
      await refill(tx, await tableNames(tx), async () => {
        for await (const line of lines) {
          const { table, rows } = decodePage(line);
          await insertRows(tx, table, rows);
        }
      }).catch((error: unknown) => Promise.reject(error instanceof SyntaxError ? damaged(file, error) : error));
      await applyMigrations(tx);
      await fillSearchIndex(tx);
      await (live ? resetConfig(tx, pauseConfig) : writeConfig({ db: tx, settings }, pauseConfig, { paused: true }));
      for (const name of SECRET_NAMES) {
        const secret = backup.secrets[name];
        if (secret && !settings[name]) replaceSecret(settings, name, secret);
      }
    });
    return backup;
  } finally {
    await lines.return(undefined);
  }
}

async function readHead(lines: AsyncGenerator<string>, file: string): Promise<Head> {
  const { value = '' } = await lines.next();
  try {
    return head.parse(JSON.parse(value));
  } catch {
    throw new Failure('badInput', { key: 'backup.notABackup', values: { file } });
  }
}

async function* linesIn(file: string): AsyncGenerator<string> {
  const text = pipeline(createReadStream(file), createGunzip({ chunkSize: 1 << 20 }), () => undefined);
  let rest = '';
  try {
    for await (const chunk of text.setEncoding('utf8') as AsyncIterable<string>) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop() ?? '';
      yield* lines;
    }
  } catch (error) {
    throw damaged(file, error);
  }
}

function damaged(file: string, error: unknown): Failure {
  return new Failure('badInput', { key: 'backup.unreadable', values: { file, reason: reasonOf(error) } });
}
