import { z } from 'zod';
import { listEntry, numberEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { says } from '@/lib/contract/fields';
import { MAX_ATTACHMENT_MEGABYTES } from '@/lib/domain/attachments';
import { REGIONS, shortRegionName } from '@/lib/domain/regions';

/** The code of a division that is given by its code or its name. Parents come first, so 吉林 is the province. */
function regionCode(given: string): string | undefined {
  return REGIONS.find(({ code, name }) => [code, name, shortRegionName(name)].includes(given))?.code;
}

export const collectConfig = {
  name: 'collect',
  title: 'collect.config.title',
  entries: {
    ourRegions: listEntry({
      label: 'collect.config.ourRegions',
      help: 'collect.config.ourRegionsHelp',
      item: z
        .string()
        .transform(regionCode)
        .pipe(z.string(says('collect.input.unknownRegion'))),
      initial: [],
    }),
    attachmentMegabytes: numberEntry({
      label: 'collect.config.attachmentMegabytes',
      help: 'collect.config.attachmentMegabytesHelp',
      min: 1,
      max: MAX_ATTACHMENT_MEGABYTES,
      initial: 20,
    }),
    attachmentDays: numberEntry({
      label: 'collect.config.attachmentDays',
      help: 'collect.config.attachmentDaysHelp',
      min: 0,
      max: 3650,
      initial: 180,
    }),
  },
} satisfies ConfigGroup;
