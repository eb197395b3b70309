import { Option } from 'commander';
import type { AddCommand } from '@/lib/backend/platform/cli/command';
import type { CollectOptions, Terminal } from './collect';

export const addCollectCommand: AddCommand = (program, { t, withServices }) => {
  program
    .command('collect')
    .description(t('collect.cli.description'))
    .argument('[source...]', t('collect.cli.source'))
    .option('--out <file>', t('collect.cli.out'))
    .option('--sources <file>', t('collect.cli.sources'))
    .option('--from <day>', t('collect.cli.from'))
    .option('--to <day>', t('collect.cli.to'))
    .option('--check', t('collect.cli.check'))
    .addOption(new Option('--record <folder>', t('collect.cli.record')).implies({ check: true }))
    .action(async (names: string[], options: CollectOptions) => {
      const terminal: Terminal = {
        t,
        // A portal's words must not reach the terminal as control codes.
        print: (line) => console.log(line.replace(/\p{Cc}/gu, ' ')),
        status: process.stderr.isTTY ? (line) => process.stderr.write(`\r\x1b[K${line}`) : undefined,
      };
      const work = options.check ? (await import('./check')).checkSources : (await import('./collect')).collectOnce;
      const whole = await withServices((services) => work(services, names, options, terminal));
      if (!whole) process.exitCode = 1;
    });
};
