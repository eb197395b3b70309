import { z } from 'zod';
import { numberEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { backUp, pruneBackups } from './folder';

export const backupConfig = {
  name: 'backup',
  title: 'backup.title',
  entries: { keep: numberEntry({ label: 'backup.keep', help: 'backup.keepHelp', initial: 7, min: 1, max: 365 }) },
} satisfies ConfigGroup;

export const nightlyBackup: Job<object> = {
  kind: 'nightlyBackup',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '30 3 * * *',
  maxTries: 3,
  async run(_payload, context) {
    const { keep } = await readConfig(context, backupConfig);
    await backUp(context, 'nightly', { signal: context.signal });
    pruneBackups(context.settings, keep);
  },
};
