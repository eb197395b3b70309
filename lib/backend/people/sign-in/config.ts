import { secretEntry, switchEntry, textEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';

export const registrationConfig = {
  name: 'registration',
  title: 'config.registration.title',
  entries: {
    open: switchEntry({ label: 'config.registration.open', help: 'config.registration.openHelp', initial: true }),
  },
} satisfies ConfigGroup;

export const wechatConfig = {
  name: 'wechat',
  title: 'config.wechat.title',
  entries: {
    appId: textEntry({ label: 'config.wechat.appId', help: 'config.wechat.appIdHelp', initial: '' }),
    appSecret: secretEntry({ label: 'config.wechat.appSecret', help: 'config.wechat.appSecretHelp' }),
  },
} satisfies ConfigGroup;
