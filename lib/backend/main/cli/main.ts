import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import type { WithStore } from '@/lib/backend/platform/cli/command';
import { wordingOf } from '@/lib/backend/platform/core/failure';
import { loadDotEnv } from '@/lib/backend/platform/core/settings';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { commands } from './commands';
import { version } from '@/package.json';
import { WORKING_FLAGS } from './supervisor';

WORKING_FLAGS.forEach((flag) => setFlagsFromString(flag));
loadDotEnv();
const t = translatorFor(process.env.WORKBENCH_LANG === 'en' ? 'en' : 'zh-CN');

// `workbench extract … | head` closes the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// The store brings every feature with it, and `extract` and `--help` need none.
const store = (): Promise<Record<'withServices' | 'withStoreAsItIs', WithStore>> => import('@/lib/backend/main/open');
const withServices: WithStore = async (work) => (await store()).withServices(work);
const withStoreAsItIs: WithStore = async (work) => (await store()).withStoreAsItIs(work);

const program = new Command('workbench').description(t('cli.description')).version(version);
for (const addCommand of commands) addCommand(program, { t, withServices, withStoreAsItIs });

program.parseAsync().catch((error: unknown) => {
  const { key, values } = wordingOf(error);
  console.error(process.env.LOG_LEVEL === 'debug' ? error : t(key, values));
  process.exitCode = 1;
});
