import { sql, type RawBuilder } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { isInLines } from '@/lib/backend/records/product-lines/queries';
import type { FitGround, OwnFitRule } from '@/lib/backend/sales/search/fit';
import type { MessageKey } from '@/messages';
import { hiddenBy } from '@/lib/backend/sales/search/searcher';
import { textList } from '@/lib/backend/platform/store/dialect';
import { remembered } from '@/lib/backend/platform/store/memory';
import { isFollowed } from './rows';

const REMEMBERED = 200;
/** One dismissal says little, and following one project outweighs this many. */
const DISMISSALS = { buyer: 2, keyCode: 3 };

interface Choice {
  buyer: string | null;
  keyCode: number | null;
}

/** The buyer and main line of each project, whichever of its notices was chosen. */
function choicesOf(db: Db, ids: RawBuilder<string>): Promise<Choice[]> {
  return db
    .selectFrom('notices')
    .leftJoin('noticeProductLines as line', (join) =>
      join.onRef('line.sortKey', '=', 'notices.sortKey').on('line.position', '=', 0),
    )
    .select(({ fn }) => [fn.max('buyer').as('buyer'), fn.max('keyCode').as('keyCode')])
    .where('id', 'in', ids)
    .groupBy('projectId')
    .execute();
}

const choicesBy = remembered((db, userId: string, dismissed: string[]) =>
  Promise.all([
    choicesOf(
      db,
      sql`(select "noticeId" from pursuits where "ownerId" = ${userId} and ${isFollowed}
      and stage <> 'noBid' order by "createdAt" desc limit ${REMEMBERED})`,
    ),
    dismissed.length > 0 ? choicesOf(db, textList(db, dismissed)) : [],
  ]),
);

/** What a user followed before draws its like up, and what they keep dismissing draws its like down. */
export const myTaste: OwnFitRule = async (searcher) => {
  const hidden = (await hiddenBy(searcher)).slice(0, REMEMBERED);
  const [followed, dismissed] = await choicesBy(searcher.db, searcher.userId, hidden);
  function tasteIn<By extends keyof Choice>(by: By): Record<'liked' | 'disliked', NonNullable<Choice[By]>[]> {
    const balance = new Map<NonNullable<Choice[By]>, number>();
    for (const [choices, weight] of [
      [followed, DISMISSALS[by]],
      [dismissed, -1],
    ] as const) {
      for (const { [by]: value } of choices) if (value) balance.set(value, (balance.get(value) ?? 0) + weight);
    }
    const those = (holds: (sum: number) => boolean): NonNullable<Choice[By]>[] =>
      [...balance].filter(([, sum]) => holds(sum)).map(([value]) => value);
    return { liked: those((sum) => sum > 0), disliked: those((sum) => sum <= -DISMISSALS[by]) };
  }
  const [buyers, lines] = [tasteIn('buyer'), tasteIn('keyCode')];
  const byBuyer = (points: number, names: string[], key: MessageKey): FitGround => ({
    points,
    reasons: names.length > 0 ? [{ when: sql`notices.buyer in (${sql.join(names)})`, says: { key } }] : [],
  });
  const byLine = (points: number, keyCodes: number[], key: MessageKey): FitGround => ({
    points,
    reasons: keyCodes.length > 0 ? [{ when: isInLines(keyCodes), says: { key } }] : [],
  });
  return [
    byBuyer(4, buyers.liked, 'fit.reasons.followedBuyer'),
    byLine(3, lines.liked, 'fit.reasons.followedLine'),
    byBuyer(-10, buyers.disliked, 'fit.reasons.dismissedBuyer'),
    byLine(-6, lines.disliked, 'fit.reasons.dismissedLine'),
  ];
};
