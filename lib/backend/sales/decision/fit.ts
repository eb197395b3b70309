import { sql } from 'kysely';
import { BRANCH_BARRED } from '@/lib/backend/records/holdings/shortfalls';
import type { FitRule } from '@/lib/backend/sales/search/fit';
import { remembered } from '@/lib/backend/platform/store/memory';

/** Causes past these share one reason, which keeps the query short. */
const MOST_NAMED = 20;

const causesOf = remembered((db) =>
  db
    .selectFrom('shortfalls')
    .select('cause')
    .distinct()
    .orderBy('cause')
    .limit(MOST_NAMED + 1)
    .execute(),
);

/** A condition that the decision card shows as not met. */
export const unmetCondition: FitRule = async (_profile, { db }) => {
  const rows = await causesOf(db);
  return {
    points: -30,
    isCostly: true,
    reasons: rows.map(({ cause }, at) => ({
      when: sql`exists (select 1 from shortfalls where "noticeId" = notices.id and cause ${sql.raw(at < MOST_NAMED ? '=' : '>=')} ${cause})`,
      says:
        at === MOST_NAMED
          ? { key: 'fit.reasons.unmet' }
          : {
              key: cause === BRANCH_BARRED ? 'fit.reasons.branchBarred' : 'fit.reasons.lacked',
              values: { word: cause },
            },
    })),
  };
};
