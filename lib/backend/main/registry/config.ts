import { registrationConfig, wechatConfig } from '@/lib/backend/people/sign-in/config';
import { addressConfig } from '@/lib/backend/platform/config/address';
import { pauseConfig } from '@/lib/backend/platform/jobs/pause';
import type { ConfigGroup } from '@/lib/backend/platform/config/entries';
import { mailConfig } from '@/lib/backend/messaging/mail/config';
import { siteConfig } from '@/lib/backend/people/menus/config';
import { backupConfig } from '@/lib/backend/admin/backup/nightly';
import { collectConfig } from '@/lib/backend/intake/collect/config';
import { smsConfig } from '@/lib/backend/messaging/sms/config';
import { logConfig } from '@/lib/backend/admin/operations/logs/retention';
import { wecomConfig } from '@/lib/backend/messaging/delivery/channels/wecom';
import { orderConfig } from '@/lib/backend/output/orders/config';

/** The config screen shows them in this order. */
// prettier-ignore
export const configGroups: ConfigGroup[] = [
  registrationConfig,
  wechatConfig,
  mailConfig,
  wecomConfig,
  siteConfig,
  backupConfig,
  collectConfig,
  smsConfig,
  logConfig,
  orderConfig,
  addressConfig,
  pauseConfig,
];
