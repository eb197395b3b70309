import type { AddCommand } from '@/lib/backend/platform/cli/command';
import { rebuild } from './rebuild';

const REPORT_EVERY = 10_000;

export const addRebuildCommand: AddCommand = (program, { t, withServices }) => {
  program
    .command('rebuild')
    .description(t('project.rebuild.description'))
    .action(() =>
      withServices(async (services) => {
        let reported = 0;
        const count = await rebuild(services, (done) => {
          if (done - reported >= REPORT_EVERY) console.log(t('project.rebuild.progress', { count: (reported = done) }));
        });
        console.log(t('project.rebuild.done', { count }));
      }),
    );
};
