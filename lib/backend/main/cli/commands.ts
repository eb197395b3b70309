import type { AddCommand } from '@/lib/backend/platform/cli/command';

/** By their names. Each is loaded only when it is wanted, since `start` would hold all the others' code for its life. */
const COMMANDS: [names: string[], load: () => Promise<AddCommand>][] = [
  [['start'], async () => (await import('./start')).addStartCommand],
  [['import'], async () => (await import('@/lib/backend/intake/import/cli/import')).addImportCommand],
  [['extract'], async () => (await import('@/lib/backend/intake/import/cli/extract')).addExtractCommand],
  [
    ['reset-password'],
    async () => (await import('@/lib/backend/people/sign-in/reset-command')).addResetPasswordCommand,
  ],
  [['reread'], async () => (await import('@/lib/backend/records/reread/command')).addRereadCommand],
  [['rebuild'], async () => (await import('@/lib/backend/records/projects/rebuild-command')).addRebuildCommand],
  [['backup', 'restore'], async () => (await import('@/lib/backend/admin/backup/commands')).addBackupCommands],
  [['doctor'], async () => (await import('@/lib/backend/admin/health/doctor')).addDoctorCommand],
  [['collect'], async () => (await import('@/lib/backend/intake/collect/cli/command')).addCollectCommand],
];

/** The command of this name, or all of them for any other word. */
export function commandsFor(word = ''): Promise<AddCommand[]> {
  const named = COMMANDS.filter(([names]) => names.includes(word));
  return Promise.all((named.length > 0 ? named : COMMANDS).map(([, load]) => load()));
}
