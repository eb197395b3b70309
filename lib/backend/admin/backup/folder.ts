import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Services } from '@/lib/backend/platform/services';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { formatSecond, HOUR } from '@/lib/domain/time';
import { DRAFT_ENDING, writeBackup, type BackupOptions } from './write';

type Occasion = 'manual' | 'nightly' | 'upgrade';

export function backupFolder({ WORKBENCH_BACKUPS, WORKBENCH_DATA }: Settings): string {
  return path.resolve(WORKBENCH_BACKUPS ?? path.join(WORKBENCH_DATA, 'backups'));
}

/** Makes a backup in the backup folder, and tells its path. */
export async function backUp(services: Services, occasion: Occasion, options?: BackupOptions): Promise<string> {
  const time = formatSecond(services.clock.now()).replace(/[-:]/g, '').replace(' ', '-');
  const file = path.join(backupFolder(services.settings), `workbench-${time}-${occasion}.backup`);
  await writeBackup(services, file, options);
  return file;
}

/** The files in the backup folder with this ending, the newest first. */
export function backupFiles(settings: Settings, ending = '.backup'): string[] {
  const folder = backupFolder(settings);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const ours = names.filter((name) => name.startsWith('workbench-') && name.endsWith(ending));
  return ours
    .map((name) => path.join(folder, name))
    .sort()
    .reverse();
}

/** Keeps the newest nightly backups, and all others. Drafts that a killed process left go too. */
export function pruneBackups(settings: Settings, keep: number): void {
  // File times follow the machine's clock, not the workbench's.
  const isAbandoned = (draft: string): boolean => statSync(draft).mtimeMs < Date.now() - HOUR;
  const old = backupFiles(settings, '-nightly.backup').slice(keep);
  for (const file of [...old, ...backupFiles(settings, DRAFT_ENDING).filter(isAbandoned)]) rmSync(file);
}
