import { setTimeout as sleep } from 'node:timers/promises';
import type { AddCommand } from '@/lib/backend/platform/cli/command';
import type { Services } from '@/lib/backend/platform/services';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { restartSweep, resumeSweep, sweepProgress } from '@/lib/backend/records/sweeps/control';
import { SECOND } from '@/lib/domain/time';
import { rereadSweep } from './sweep';

export const addRereadCommand: AddCommand = (program, { t, withServices }) => {
  program
    .command('reread')
    .description(t('reread.command.description'))
    .option('--background', t('reread.command.background'))
    .option('--restart', t('reread.command.restart'))
    .action((options: { background?: true; restart?: true }) =>
      withServices(async (services) => {
        const start = options.restart ? restartSweep : resumeSweep;
        await services.db.transaction().execute((tx) => start(tx, rereadSweep, services.clock.now()));
        if (options.background) console.log(t('reread.command.queued'));
        else await workToTheEnd(services, t);
      }),
    );
};

/** Works on the pass here, or only watches while a server's worker holds it. */
async function workToTheEnd(services: Services, t: Translate): Promise<void> {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  for (let shown = -1; ;) {
    const { state, done, total, failure } = await sweepProgress(services.db, rereadSweep, t);
    if (state === 'done') return console.log(t('reread.command.done', { done }));
    if (failure !== null || stop.signal.aborted) {
      process.exitCode = 1;
      return console.error([failure, t('reread.command.stopped', { done, total })].filter(Boolean).join('\n'));
    }
    if (done !== shown) console.log(t('reread.command.progress', { done, total }));
    shown = done;
    if (!(await workOnce(services, [rereadSweep], stop.signal))) await sleep(SECOND);
  }
}
