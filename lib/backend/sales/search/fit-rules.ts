import { sql } from 'kysely';
import { contains, jsonField } from '@/lib/backend/platform/store/dialect';
import type { FitRule } from './fit';

export const reservedForSmallFirms: FitRule = ({ largeFirm }) => ({
  points: largeFirm ? -40 : 10,
  reasons: [{ when: sql`notices."smallFirmsOnly" = 1`, says: { key: 'fit.reasons.smallFirmsOnly' } }],
});

/** Only the reader's list of qualifications counts: the same word elsewhere in a notice bars nobody. */
export const lackedQualification: FitRule = ({ lacks }, { db }) => ({
  points: -30,
  reasons: lacks.map((word) => ({
    when: sql`exists (select 1 from readings where readings."noticeId" = notices.id
      and ${contains(db, jsonField(db, 'readings.facts', 'qualifications'), word)})`,
    says: { key: 'fit.reasons.lacked', values: { word } },
  })),
});
