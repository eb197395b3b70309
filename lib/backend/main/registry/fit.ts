import type { FitRule } from '@/lib/backend/sales/search/fit';
import { lackedQualification, ourProducts, ourRegions, reservedForSmallFirms, stillOpen } from '@/lib/backend/sales/search/fit-rules';
import { myCustomer, ourHistory } from '@/lib/backend/sales/customers/fit';

/** What a notice's fit is made of. Its reasons are shown in this order. */
// prettier-ignore
export const fitRules: FitRule[] = [
  reservedForSmallFirms,
  lackedQualification,
  ourProducts,
  myCustomer,
  ourHistory,
  ourRegions,
  stillOpen,
];
