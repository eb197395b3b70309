import { sql } from 'kysely';
import { anyOf, type Condition } from '@/lib/backend/platform/store/conditions';
import { contains } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { FitProfile } from '@/lib/contract/search';
import { fromWan } from '@/lib/domain/money';
import type { FitGround, FitRule } from '../fit';

type Reason = FitGround['reasons'][number];

const OUR_OPERATORS = sql`(select main."operatorId" from "ourCompanies" as us
  join companies as named on named.id = us."companyId" join companies as main on main.id = named."mainId"
  where us.kind = 'own' and main."operatorId" is not null)`;

/** The buyer belongs to an operator group that is not ours. */
const BY_OTHER_OPERATOR: Condition = sql`exists (select 1 from "noticeCompanies" as buyer
  join companies as named on named.id = buyer."companyId" join companies as main on main.id = named."mainId"
  where buyer."noticeId" = notices.id and buyer.role = 'buyer'
    and main."operatorId" is not null and main."operatorId" not in ${OUR_OPERATORS})`;

const byOtherOperator: Reason = { when: BY_OTHER_OPERATOR, says: { key: 'fit.reasons.otherOperator' } };

function exclusionsOf(db: Db, { minAmount, excludeWords, excludeBuyers, hideOperators }: FitProfile): Reason[] {
  const holding = (column: string, words: string[]): Reason[] =>
    words.map((word) => ({
      when: contains(db, column, word),
      says: { key: 'fit.reasons.excluded', values: { word } },
    }));
  const tooSmall = (least: number): Reason => ({
    when: sql`notices.amount < ${fromWan(least)}`,
    says: { key: 'fit.reasons.belowLeast', values: { least } },
  });
  return [
    ...(minAmount ? [tooSmall(minAmount)] : []),
    ...holding('notices.title', excludeWords),
    ...holding('notices.buyer', excludeBuyers),
    ...(hideOperators ? [byOtherOperator] : []),
  ];
}

/** Whether a user's preferences exclude a row of `notices`. Undefined when they exclude nothing. */
export function isUnwanted(db: Db, profile: FitProfile): Condition | undefined {
  const conditions = exclusionsOf(db, profile).map(({ when }) => when);
  return conditions.length > 0 ? sql`(${anyOf(conditions)} is true)` : undefined;
}

const areWeAnOperator = remembered(
  async (db) => (await sql`select 1 from ${OUR_OPERATORS} as ours limit 1`.execute(db)).rows.length > 0,
);

/** An operator seldom gets to supply another, so that counts against a notice even where it is not hidden. */
export const ourPreferences: FitRule = async (profile, { db }) => {
  const isOperator = await areWeAnOperator(db);
  return [
    { points: -40, isCostly: profile.hideOperators, reasons: exclusionsOf(db, profile) },
    { points: -12, isCostly: true, reasons: isOperator && !profile.hideOperators ? [byOtherOperator] : [] },
  ];
};
