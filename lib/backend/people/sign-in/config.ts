import { switchEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';

export const registrationConfig = {
  name: 'registration',
  title: 'config.registration.title',
  entries: {
    open: switchEntry({ label: 'config.registration.open', help: 'config.registration.openHelp', initial: true }),
  },
} satisfies ConfigGroup;
