import { addResetPasswordCommand } from '@/lib/backend/people/sign-in/reset-command';
import type { AddCommand } from '@/lib/backend/platform/cli/command';
import { addStartCommand } from './start';
import { addExtractCommand } from '@/lib/backend/intake/import/cli/extract';
import { addImportCommand } from '@/lib/backend/intake/import/cli/import';
import { addRereadCommand } from '@/lib/backend/records/reread/command';
import { addRebuildCommand } from '@/lib/backend/records/projects/rebuild-command';
import { addBackupCommands } from '@/lib/backend/admin/backup/commands';
import { addDoctorCommand } from '@/lib/backend/admin/health/doctor';
import { addCollectCommand } from '@/lib/backend/intake/collect/cli/command';

// prettier-ignore
export const commands: AddCommand[] = [
  addStartCommand,
  addImportCommand,
  addExtractCommand,
  addResetPasswordCommand,
  addRereadCommand,
  addRebuildCommand,
  addBackupCommands,
  addDoctorCommand,
  addCollectCommand,
];
