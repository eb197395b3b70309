import { z } from 'zod';
import { numberEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { DAY } from '@/lib/domain/time';

const ROWS_A_STEP = 1000;

export const logConfig = {
  name: 'logs',
  title: 'logs.config.title',
  entries: {
    keepDays: numberEntry({
      label: 'logs.config.days',
      help: 'logs.config.daysHelp',
      initial: 365,
      min: 180,
      max: 3650,
    }),
  },
} satisfies ConfigGroup;

export const tidyLogs: Job<object> = {
  kind: 'tidyLogs',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '33 3 * * *',
  async run(_payload, context) {
    const { db, clock, signal } = context;
    const oldest = clock.now() - (await readConfig(context, logConfig)).keepDays * DAY;
    for (const table of ['signIns', 'operations', 'mails', 'smsMessages'] as const) {
      const some = db.selectFrom(table).select('id').where('createdAt', '<', oldest).limit(ROWS_A_STEP);
      const step = db.deleteFrom(table).where('id', 'in', some);
      while ((await step.executeTakeFirstOrThrow()).numDeletedRows > 0) signal.throwIfAborted();
    }
    await db
      .deleteFrom('editorImageUses')
      .where('holder', 'like', 'mail:%')
      .where(
        ({ fn, lit }) => fn('substr', ['holder', lit('mail:'.length + 1)]),
        'not in',
        db.selectFrom('mails').select('id'),
      )
      .execute();
  },
};
