import { createWriteStream, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { sql } from 'kysely';
import { ZipFile } from 'yazl';
import { startWorkbench } from '@/e2e/support/workbench';
import { rowCounts, type Manifest } from '@/lib/backend/main/release/testing/kept-folder';
import { KEPT } from '@/lib/backend/main/release/testing/snapshot';
import { version } from '@/package.json';
import { fill } from './contents';

async function make(folder: string): Promise<Manifest> {
  const workbench = await startWorkbench({ WORKBENCH_DATA: folder });
  const filled = await fill(workbench).finally(workbench.stop);
  await workbench.command('backup', 'backup.gz');
  return workbench.inStore(async ({ db }) => {
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    return { ...filled, rows: await rowCounts(db) };
  });
}

/** Makes this version's data folder through the command and the API, and keeps it as a zip. */
export async function run(): Promise<void> {
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-keep-'));
  const target = path.join(KEPT, `data-${version}.zip`);
  try {
    const zip = new ZipFile();
    zip.addBuffer(Buffer.from(JSON.stringify(await make(folder), null, 2)), 'manifest.json');
    const names = readdirSync(folder).filter((name) => /\.(db|txt|gz)$/.test(name));
    for (const name of names) zip.addFile(path.join(folder, name), name);
    zip.end();
    mkdirSync(KEPT, { recursive: true });
    await pipeline(zip.outputStream, createWriteStream(target));
    console.log(`Wrote ${target}, ${Math.round(statSync(target).size / 1024)} KB`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
