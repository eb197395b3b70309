import { numberEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';

export const orderConfig = {
  name: 'orders',
  title: 'orders.title',
  entries: {
    keptDays: numberEntry({
      label: 'orders.config.keptDays',
      help: 'orders.config.keptDaysHelp',
      initial: 7,
      min: 1,
      max: 365,
    }),
  },
} satisfies ConfigGroup;
