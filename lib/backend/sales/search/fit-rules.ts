import { sql } from 'kysely';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import { isOpen } from '@/lib/backend/records/notices/conditions';
import { isInLines, selectLines } from '@/lib/backend/records/product-lines/queries';
import { contains, jsonField } from '@/lib/backend/platform/store/dialect';
import { regionName } from '@/lib/domain/regions';
import type { FitRule } from './fit';

export const ourProducts: FitRule = async ({ keyCodes }, { db }) => {
  const lines = await selectLines(db).execute();
  const chosen = lines.filter(({ keyCode }) => keyCodes.includes(keyCode));
  return {
    points: 45,
    reasons: (chosen.length > 0 ? chosen : lines).map(({ keyCode, name }) => ({
      when: isInLines([keyCode]),
      says: { key: 'fit.reasons.line', values: { name } },
    })),
  };
};

export const ourRegions: FitRule = ({ regions }) => ({
  points: 20,
  reasons: regions.map((code) => ({
    when: inRegions('notices.region', [code]),
    says: { key: 'fit.reasons.region', values: { name: regionName(code) } },
  })),
});

export const stillOpen: FitRule = (_profile, { now }) => ({
  points: 10,
  reasons: [{ when: isOpen(now), says: { key: 'fit.reasons.open' } }],
});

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
