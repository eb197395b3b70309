import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pino } from 'pino';
import { buildBackendIfChanged } from '@/.scripts/lib/prepare.mjs';
import { newId } from '@/lib/backend/platform/core/ids';
import { parseSettings, type Environment } from '@/lib/backend/platform/core/settings';
import { migrate } from '@/lib/backend/platform/store/migrate';
import { openStore } from '@/lib/backend/platform/store/open';
import { createDatabase, POSTGRES_URL } from './postgres';

async function migrateAt(environment: Environment) {
  const db = await openStore(parseSettings(environment), pino());
  await migrate(db).finally(() => db.destroy());
}

/** Migrates one store of each kind, for the tests to copy. */
export default async function globalSetup() {
  // The store's threads and the tests of the command run the compiled back end.
  await buildBackendIfChanged();
  process.env.TEMPLATE_FOLDER = mkdtempSync(path.join(tmpdir(), 'workbench-template-'));
  await migrateAt({ WORKBENCH_DATA: process.env.TEMPLATE_FOLDER });
  if (!POSTGRES_URL) return;
  process.env.TEMPLATE_DATABASE = `template_${newId()}`;
  await migrateAt({ DATABASE_URL: await createDatabase(process.env.TEMPLATE_DATABASE) });
}
