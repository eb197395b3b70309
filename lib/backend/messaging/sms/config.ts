import { numberEntry, secretEntry, textEntry, type ConfigGroup, type ConfigValues } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import type { Services } from '@/lib/backend/platform/services';

export const smsConfig = {
  name: 'sms',
  title: 'sms.config.title',
  entries: {
    accessKeyId: textEntry({ label: 'sms.config.keyId', help: 'sms.config.keyIdHelp', initial: '' }),
    accessKeySecret: secretEntry({ label: 'sms.config.secret', help: 'sms.config.secretHelp' }),
    signName: textEntry({ label: 'sms.config.signName', help: 'sms.config.signNameHelp', initial: '' }),
    templateCode: textEntry({ label: 'sms.config.template', help: 'sms.config.templateHelp', initial: '' }),
    dailyLimit: numberEntry({
      label: 'sms.config.limit',
      help: 'sms.config.limitHelp',
      initial: 500,
      min: 1,
      max: 100_000,
    }),
  },
} satisfies ConfigGroup;

export type SmsAccount = ConfigValues<typeof smsConfig>;

/** Null until an administrator has set it up. */
export async function smsAccount(services: Pick<Services, 'db' | 'settings'>): Promise<SmsAccount | null> {
  const account = await readConfig(services, smsConfig);
  return Object.values(account).every(Boolean) ? account : null;
}
