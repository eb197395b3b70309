import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import type { WithStore } from '@/lib/backend/platform/cli/command';
import { loadDotEnv } from '@/lib/backend/platform/core/settings';
import { commandsFor } from './commands';
import { consoleWording, reportFailure } from './report';
import { version } from '@/package.json';
import { WORKING_FLAGS } from './supervisor';

WORKING_FLAGS.forEach((flag) => setFlagsFromString(flag));
loadDotEnv();
const t = consoleWording();

// `workbench extract … | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// The store brings every feature with it, and `extract` and `--help` need none.
const store = (): Promise<Record<'withServices' | 'withStoreAsItIs', WithStore>> => import('@/lib/backend/main/open');
const withServices: WithStore = async (work) => (await store()).withServices(work);
const withStoreAsItIs: WithStore = async (work) => (await store()).withStoreAsItIs(work);

async function run(): Promise<void> {
  const program = new Command('workbench').description(t('cli.description')).version(version);
  for (const addCommand of await commandsFor(process.argv[2]))
    addCommand(program, { t, withServices, withStoreAsItIs });
  await program.parseAsync();
}

run().catch(reportFailure);
