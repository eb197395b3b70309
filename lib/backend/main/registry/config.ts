import { addressConfig } from '@/lib/backend/platform/config/address';
import { pauseConfig } from '@/lib/backend/platform/jobs/pause';
import { dingtalkConfig } from '@/lib/backend/people/providers/dingtalk';
import { feishuConfig } from '@/lib/backend/people/providers/feishu';
import { oidcConfig } from '@/lib/backend/people/providers/oidc';
import { wechatConfig } from '@/lib/backend/people/providers/wechat';
import { wecomSignOnConfig } from '@/lib/backend/people/providers/wecom';
import { registrationConfig } from '@/lib/backend/people/sign-in/config';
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
  wecomSignOnConfig,
  dingtalkConfig,
  feishuConfig,
  oidcConfig,
  siteConfig,
  backupConfig,
  collectConfig,
  smsConfig,
  logConfig,
  orderConfig,
  addressConfig,
  pauseConfig,
];
