import { bidDerivation } from '@/lib/backend/analysis/graph/bids';
import { attachmentDerivation } from '@/lib/backend/records/attachments/derivation';
import { companyDerivation } from '@/lib/backend/records/companies/derivation';
import type { Derivation } from '@/lib/backend/records/notices/derivation';
import { productLineDerivation } from '@/lib/backend/records/product-lines/matches';
import { linkDerivation } from '@/lib/backend/records/projects/derivation';
import { pursuitDerivation } from '@/lib/backend/sales/pursuits/derivation';
import { subscriptionDerivation } from '@/lib/backend/sales/subscriptions/arrivals';
import { forecastDerivation } from '@/lib/backend/analysis/forecasts/stale';
import { planDerivation } from '@/lib/backend/analysis/forecasts/plans/derivation';
import { shortfallDerivation } from '@/lib/backend/records/holdings/shortfalls';

/** They run in this order, so each may use what those above it have stored. */
// prettier-ignore
export const derivations: Derivation[] = [
  attachmentDerivation,
  productLineDerivation,
  companyDerivation,
  bidDerivation,
  linkDerivation,
  pursuitDerivation,
  subscriptionDerivation,
  forecastDerivation,
  planDerivation,
  shortfallDerivation,
];
