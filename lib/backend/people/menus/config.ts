import { z } from 'zod';
import { addressEntry, listEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { says } from '@/lib/contract/fields';

/** People paste a whole address as often as a host. */
const host = z
  .string()
  .max(500)
  .transform((typed) => URL.parse(typed.includes('://') ? typed : `http://${typed}`)?.host ?? '')
  .refine((found) => /^[\w.:[\]-]+$/.test(found), says('menus.config.notAHost'));

export const siteConfig = {
  name: 'site',
  title: 'menus.config.title',
  entries: {
    officialSite: addressEntry({
      label: 'menus.config.officialSite',
      help: 'menus.config.officialSiteHelp',
      initial: '',
    }),
    ticketHosts: listEntry({
      label: 'menus.config.ticketHosts',
      help: 'menus.config.ticketHostsHelp',
      initial: [],
      item: host,
    }),
  },
} satisfies ConfigGroup;
