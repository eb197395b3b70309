import { seedRoles } from '@/lib/backend/access/seed';
import { seedOperatorGroups } from '@/lib/backend/records/companies/operators/seed';
import type { Seed } from '@/lib/backend/platform/services';
import { seedMenus } from '@/lib/backend/people/menus/seed';
import { seedProductLines } from '@/lib/backend/records/product-lines/seed';
import { seedSources } from '@/lib/backend/intake/collect/sources/create';
import { seedDictionaries } from '@/lib/backend/people/dictionaries/built-in';
import { reopenAfterUpgrade } from '@/lib/backend/records/attachments/read';
import { rereadAfterUpgrade } from '@/lib/backend/records/reread/upgrade';

// prettier-ignore
export const seeds: Seed[] = [
  seedRoles,
  seedMenus,
  seedOperatorGroups,
  seedProductLines,
  seedSources,
  seedDictionaries,
  rereadAfterUpgrade,
  reopenAfterUpgrade,
];
