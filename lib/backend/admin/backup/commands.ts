import type { AddCommand } from '@/lib/backend/platform/cli/command';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { appliedMigrations } from '@/lib/backend/platform/store/migrate';
import { backUp } from './folder';
import { restoreBackup } from './restore';
import { writeBackup } from './write';

export const addBackupCommands: AddCommand = (program, { t, withStoreAsItIs }) => {
  program
    .command('backup')
    .description(t('backup.description'))
    .argument('[file]', t('backup.file'))
    .action(async (wanted: string | undefined) => {
      console.log(t('backup.done', { file: await withStoreAsItIs((services) => backUpTo(services, wanted)) }));
    });
  program
    .command('restore')
    .description(t('backup.restoreDescription'))
    .argument('<file>', t('backup.restoreFile'))
    .option('--live', t('backup.live'))
    .action(async (file: string, { live }: { live?: boolean }) => {
      const { madeAt } = await withStoreAsItIs((services) => restoreBackup(services, file, live));
      console.log(t('backup.restored', { madeAt }));
      if (!live) console.log(t('doctor.paused'));
    });
};

async function backUpTo(services: Services, file: string | undefined): Promise<string> {
  // Run in the wrong folder, it would otherwise report success on an empty store.
  if ((await appliedMigrations(services.db)).length === 0) throw new Failure('notFound', { key: 'backup.nothing' });
  if (!file) return backUp(services, 'manual');
  await writeBackup(services, file);
  return file;
}
