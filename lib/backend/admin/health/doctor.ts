import type { AddCommand, WithStore } from '@/lib/backend/platform/cli/command';
import { wordingOf } from '@/lib/backend/platform/core/failure';
import { parseSettings, type Settings } from '@/lib/backend/platform/core/settings';
import { formatMinute } from '@/lib/domain/time';
import { checkAddress } from './address-checks';
import { fine, warning, type Finding } from './finding';
import { checkDisk, checkStore } from './store-checks';

async function checkClock({ WORKBENCH_NOW }: Settings): Promise<Finding[]> {
  return WORKBENCH_NOW === undefined ? [] : [warning('doctor.clockSet', { time: formatMinute(WORKBENCH_NOW) })];
}

async function examine(settings: Settings, withStore: WithStore): Promise<Finding[]> {
  const findings = [fine('doctor.settings', { version: process.version })];
  for (const check of [checkClock, checkDisk, () => withStore(checkStore), checkAddress]) {
    findings.push(...(await check(settings).catch((error): Finding[] => [{ level: 'fault', ...wordingOf(error) }])));
  }
  return findings;
}

export const addDoctorCommand: AddCommand = (program, { t, withStoreAsItIs }) => {
  program
    .command('doctor')
    .description(t('doctor.description'))
    .action(async () => {
      const findings = await examine(parseSettings(process.env), withStoreAsItIs);
      for (const { level, key, values } of findings) console.log(`[${t(`doctor.levels.${level}`)}] ${t(key, values)}`);
      if (findings.some(({ level }) => level === 'fault')) process.exitCode = 1;
    });
};
