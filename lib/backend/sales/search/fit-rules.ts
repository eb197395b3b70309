import { sql } from 'kysely';
import type { FitRule } from './fit';

export const reservedForSmallFirms: FitRule = ({ largeFirm }) => ({
  points: largeFirm ? -40 : 10,
  reasons: [{ when: sql`notices."smallFirmsOnly" = 1`, says: { key: 'fit.reasons.smallFirmsOnly' } }],
});
