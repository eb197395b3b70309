import { translatorFor } from '@/lib/backend/platform/core/wording';
import type { Services } from '@/lib/backend/platform/services';
import { appliedMigrations, migrate, migrationsAfter } from '@/lib/backend/platform/store/migrate';
import { SECOND } from '@/lib/domain/time';
import { backUp } from './folder';

const BETWEEN_LINES = 3 * SECOND;

/** Makes or migrates the store. An earlier release's is backed up first, and the console tells how far it has come. */
export async function upgradeStore(services: Services): Promise<void> {
  const { db, settings } = services;
  const applied = await appliedMigrations(db);
  const steps = migrationsAfter(applied).length;
  if (steps === 0 || applied.length === 0) return migrate(db);

  const t = translatorFor(settings.WORKBENCH_LANG);
  const say = (line: string): void => void process.stderr.write(`${line}\n`);
  const began = performance.now();
  const seconds = (): number => Math.round((performance.now() - began) / SECOND);
  // One step can take minutes, so the line is repeated with the time.
  let progress = (): string => t('backup.upgrade.copying', { percent: 0, seconds: seconds() });
  const ticking = setInterval(() => say(progress()), BETWEEN_LINES);
  try {
    say(t('backup.upgrade.begins'));
    const file = await backUp(services, 'upgrade', {
      onProgress(share) {
        progress = () => t('backup.upgrade.copying', { percent: Math.floor(100 * share), seconds: seconds() });
      },
    });
    say(t('backup.done', { file }));
    await migrate(db, (step) => {
      progress = () => t('backup.upgrade.migrating', { step, steps, seconds: seconds() });
      if (step === 1) say(progress());
    });
    say(t('backup.upgrade.done', { seconds: seconds() }));
  } finally {
    clearInterval(ticking);
  }
}
