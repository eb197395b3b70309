import { watchFile } from 'node:fs';
import { Option } from 'commander';
import { createClock } from '@/lib/backend/platform/core/clock';
import { secretOf } from '@/lib/backend/platform/core/data-folder';
import { compiledFile, PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import { parseSettings, type Environment, type Settings } from '@/lib/backend/platform/core/settings';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { BASE_PATH } from '@/lib/domain/wire';
import type { AddCommand, CommandTools } from '@/lib/backend/platform/cli/command';
import { checkBeforeStart } from './start-checks';
import { prepareApart, ROLES, Supervisor, type Preparation, type Role } from './supervisor';

interface StartOptions {
  only?: Role;
  demo?: boolean;
  dev?: boolean;
}

export const addStartCommand: AddCommand = (program, tools) => {
  const { t } = tools;
  program
    .command('start')
    .description(t('cli.start.description'))
    .option('--demo', t('sample.demo'))
    .addOption(new Option('--only <role>', t('cli.start.only')).choices(ROLES))
    .addOption(new Option('--dev').hideHelp())
    .action((options: StartOptions) => start(options, tools));
};

async function start(options: StartOptions, { t }: CommandTools): Promise<void> {
  const settings = parseSettings(process.env);
  await checkBeforeStart(settings, options.only);
  if (options.only !== 'web' && !(await prepareApart(preparationFor(options)))) {
    process.exitCode = 1;
    return;
  }

  const supervisor = new Supervisor((role, cause) => console.error(t('cli.start.childDied', { role, cause })));
  const stop = (): void => void supervisor.stop().then(() => process.exit(0));
  process.once('SIGTERM', stop).once('SIGINT', stop);
  try {
    const port = await startProcesses(supervisor, settings, options);
    console.log(readyLine(settings, port, options.only, t));
  } catch (error) {
    await supervisor.stop();
    throw error;
  }
  if (options.dev) {
    watchFile(compiledFile('child'), { interval: 300 }, () =>
      (['api', 'worker'] as const).forEach((role) => supervisor.restart(role)),
    );
  }
}

function preparationFor({ only, demo }: StartOptions): Preparation[] {
  return [...(only === 'worker' ? [] : ['administrator' as const]), ...(demo ? ['sample' as const] : [])];
}

async function startProcesses(
  supervisor: Supervisor,
  settings: Settings,
  { only, dev }: StartOptions,
): Promise<number> {
  const clock = createClock(settings.WORKBENCH_NOW);
  const backEnd = (): Environment => ({
    WORKBENCH_KEY: secretOf(settings, 'WORKBENCH_KEY'),
    WORKBENCH_NOW: settings.WORKBENCH_NOW === undefined ? '' : new Date(clock.now()).toISOString(),
  });
  const web = (apiPort?: number): Environment => ({
    NODE_ENV: dev ? 'development' : 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    WORKBENCH_ROOT: PACKAGE_ROOT,
    PORT: String(settings.PORT),
    HOST: settings.HOST,
    API_BASE_URL: settings.API_BASE_URL ?? `http://127.0.0.1:${apiPort}`,
    PUBLIC_URL: settings.PUBLIC_URL ?? '',
    TRUSTED_PROXIES: settings.TRUSTED_PROXIES.join(),
    SESSION_SECRET: secretOf(settings, 'SESSION_SECRET'),
  });
  if (only) return supervisor.start(only, only === 'web' ? web : backEnd);

  const [apiPort] = await Promise.all([
    supervisor.start('api', () => ({ ...backEnd(), HOST: '127.0.0.1', PORT: '0', WEB_PORT: String(settings.PORT) })),
    supervisor.start('worker', backEnd),
  ]);
  return supervisor.start('web', () => web(apiPort));
}

function readyLine({ HOST }: Settings, port: number, only: Role | undefined, t: Translate): string {
  const host = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST.includes(':') ? `[${HOST}]` : HOST;
  if (only === 'worker') return t('cli.start.workerReady');
  return t('cli.start.ready', { address: `http://${host}:${port}${only === 'api' ? '/api' : BASE_PATH}` });
}
