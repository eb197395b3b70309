import { z } from 'zod';
import {
  numberEntry,
  secretEntry,
  switchEntry,
  textEntry,
  type ConfigGroup,
  type ConfigValues,
} from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import type { Services } from '@/lib/backend/platform/services';
import { says } from '@/lib/contract/fields';
import { mailAddress } from '@/lib/contract/mail';

const line = z.string().trim();

export const mailConfig = {
  name: 'mail',
  title: 'mail.config.title',
  entries: {
    host: {
      ...textEntry({ label: 'mail.config.host', help: 'mail.config.hostHelp', initial: '' }),
      schema: line.max(253).regex(/^[\w.-]*$/, says('mail.config.badHost')),
    },
    port: numberEntry({ label: 'mail.config.port', help: 'mail.config.portHelp', initial: 465, min: 1, max: 65535 }),
    from: {
      ...textEntry({ label: 'mail.config.from', help: 'mail.config.fromHelp', initial: '' }),
      schema: line.refine((text) => !text || mailAddress.safeParse(text).success, says('mail.badAddress')),
    },
    user: textEntry({ label: 'mail.config.user', help: 'mail.config.userHelp', initial: '' }),
    password: secretEntry({ label: 'mail.config.password', help: 'mail.config.passwordHelp' }),
    requireTls: switchEntry({ label: 'mail.config.requireTls', help: 'mail.config.requireTlsHelp', initial: true }),
  },
} satisfies ConfigGroup;

export type MailServer = ConfigValues<typeof mailConfig>;

/** Null until an administrator has set it up. */
export async function mailServer(services: Pick<Services, 'db' | 'settings'>): Promise<MailServer | null> {
  const server = await readConfig(services, mailConfig);
  return server.host && server.from ? server : null;
}
