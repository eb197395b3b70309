import { byProfile, byUser, type FitPart } from '@/lib/backend/sales/search/fit';
import { reservedForSmallFirms } from '@/lib/backend/sales/search/fit-rules';
import { ourPreferences } from '@/lib/backend/sales/search/grounds/preferences';
import { itsSize, ourProducts, ourRegions } from '@/lib/backend/sales/search/grounds/what';
import { howFresh, openToUs, timeLeft } from '@/lib/backend/sales/search/grounds/when';
import { myTaste } from '@/lib/backend/sales/pursuits/taste';
import { myCustomer, ourHistory } from '@/lib/backend/sales/customers/fit';
import { unmetCondition } from '@/lib/backend/sales/decision/fit';

/** What a notice's fit is made of. Its reasons are shown in this order. */
// prettier-ignore
export const fitRules: FitPart[] = [
  byProfile(reservedForSmallFirms),
  byProfile(unmetCondition),
  byProfile(ourPreferences),
  byProfile(openToUs),
  byProfile(ourProducts),
  byProfile(itsSize),
  byUser(myCustomer),
  byProfile(ourHistory),
  byProfile(timeLeft),
  byUser(myTaste),
  byProfile(ourRegions),
  byProfile(howFresh),
];
