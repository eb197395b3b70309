import { statfsSync, statSync } from 'node:fs';
import { backupFiles, backupFolder } from '@/lib/backend/admin/backup/folder';
import { publicAddress } from '@/lib/backend/platform/config/address';
import { readEntries } from '@/lib/backend/platform/config/store';
import { dataFile } from '@/lib/backend/platform/core/data-folder';
import { isPaused } from '@/lib/backend/platform/jobs/pause';
import type { Services } from '@/lib/backend/platform/services';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { appliedMigrations, migrationsAfter } from '@/lib/backend/platform/store/migrate';
import { DAY, MINUTE } from '@/lib/domain/time';
import { fault, fine, warning, type Finding } from './finding';
import { proveWrite } from './prove-write';
import { queueState } from './queue-state';

const GIGABYTE = 2 ** 30;
const LONG_WAIT = 10 * MINUTE;

export async function checkDisk(settings: Settings): Promise<Finding[]> {
  const { bavail, bsize } = statfsSync(dataFile(settings, '.'));
  const free = (bavail * bsize) / GIGABYTE;
  const values = { folder: settings.WORKBENCH_DATA, free: free.toFixed(1) };
  return [free >= 5 ? fine('doctor.disk', values) : (free >= 0.5 ? warning : fault)('doctor.diskLow', values)];
}

export async function checkStore(services: Services): Promise<Finding[]> {
  const { settings } = services;
  const applied = await appliedMigrations(services.db);
  const name = settings.DATABASE_URL ? 'PostgreSQL' : 'SQLite';
  if (applied.length === 0) return [warning('doctor.storeEmpty', { name })];
  if (migrationsAfter(applied).length > 0) return [warning('doctor.storeOlder', { name })];
  await proveWrite(services.db);
  const findings = [await checkQueue(services), ...(await checkConfig(services)), checkBackups(settings)];
  if (!(await publicAddress(services))) findings.push(warning('doctor.noPublicUrl'));
  return [fine('doctor.store', { name }), ...findings];
}

async function checkQueue(services: Services): Promise<Finding> {
  const { db, clock } = services;
  if (await isPaused(services)) return warning('doctor.paused');
  const { due, running, failed, longestWait } = await queueState(db, clock.now());
  if (longestWait > LONG_WAIT && running === 0) return fault('doctor.noWorker', { due });
  return failed > 0 ? warning('doctor.failedJobs', { failed }) : fine('doctor.queue', { due, running });
}

async function checkConfig(services: Services): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const group of services.registry.configGroups) {
    const unreadable = (await readEntries(services, group)).filter((entry) => entry.unreadable);
    findings.push(...unreadable.map(({ name }) => fault('doctor.unreadable', { name: `${group.name}.${name}` })));
  }
  return findings;
}

function checkBackups(settings: Settings): Finding {
  const [file] = backupFiles(settings);
  if (file && statSync(file).mtimeMs > Date.now() - 2 * DAY) return fine('doctor.backup', { file });
  return warning('doctor.noBackup', { folder: backupFolder(settings) });
}
