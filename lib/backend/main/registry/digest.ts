import type { DigestPart } from '@/lib/backend/sales/subscriptions/digest-sections';
import { customerDigest } from '@/lib/backend/sales/customers/digest';

/** What other features add to the top of a user's morning digest. */
// prettier-ignore
export const digestParts: DigestPart[] = [
  customerDigest,
];
