import { translatorFor } from '@/lib/backend/platform/core/wording';
import { notify, withdraw } from './notify';
import type { Db } from '@/lib/backend/platform/store/schema';
import { DEFAULT_LOCALE } from '@/lib/domain/locales';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { jobName } from '@/lib/backend/platform/jobs/name';

// Nobody waits for a timer's job, such as the nightly backup. So its failure is a to-do, until a run succeeds.

export function raiseTimerAlert(tx: Db, subject: string, body: Wording, now: Instant): Promise<void> {
  const name = jobName(subject, translatorFor(DEFAULT_LOCALE));
  const title: Wording = { key: 'inbox.timerFailed', values: { name } };
  return notify(
    tx,
    { kind: 'timer', to: { holdersOf: 'timer:edit' }, subject, title, body, link: '/system/timers' },
    now,
  );
}

export const clearTimerAlert = (db: Db, subject: string): Promise<void> => withdraw(db, 'timer', subject);
