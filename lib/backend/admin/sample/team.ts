import { translatorFor } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import { ownPursuit, start } from '@/lib/backend/sales/pursuits/follow';
import type { Searcher } from '@/lib/backend/sales/search/searcher';
import { addDays } from '@/lib/domain/days';
import { daysOfReport } from '@/lib/domain/report-periods';
import { formatDay, startOf } from '@/lib/domain/time';
import { MARK } from './mark';

const t = translatorFor('zh-CN');

const US = '中国移动%';
/** Ends the name of each invented company that stands for us, so that they alone go with the sample. */
const OURS = `（${t('notice.sample')}）`;
const EACH_WAY = 2;
const DAYS_SINCE_VISIT = 9;

/** Shares need somebody to be us. Real notices must never be judged by an invented choice. */
async function standForUs(db: Db): Promise<void> {
  const isNamed = await db.selectFrom('ourCompanies').select('name').executeTakeFirst();
  const hasReal = await db.selectFrom('notices').select('id').where('sample', '=', 0).limit(1).executeTakeFirst();
  if (isNamed || hasReal) return;
  const winners = db.selectFrom('ledger').select('winnerId');
  const ours = await db
    .selectFrom('companies')
    .select(['id', 'name'])
    .where('id', 'in', winners)
    .where('name', 'like', US)
    .execute();
  for (const { id, name } of ours)
    await db
      .insertInto('ourCompanies')
      .values({ companyId: id, name: name + OURS, kind: 'own' })
      .execute();
}

/** Fills Monday's report and the visit briefs: last week's wins and losses, and a visit to each listed customer. */
export async function addSampleTeamwork({ db, userId, now }: Searcher): Promise<void> {
  await standForUs(db);
  const { endDate } = daysOfReport({ span: 'lastWeek' }, now);
  const latest = db
    .selectFrom('ledger')
    .innerJoin('notices', 'notices.id', 'ledger.noticeId')
    .select(['notices.id', 'notices.projectId', 'title'])
    .where('ledger.sample', '=', 1)
    .where('day', '<=', endDate)
    .orderBy('day', 'desc')
    .orderBy('notices.id')
    .limit(EACH_WAY);
  const awards = [
    ...(await latest.where('winner', 'like', US).execute()).map((award) => ({ ...award, isOurs: true })),
    ...(await latest.where('winner', 'not like', US).execute()).map((award) => ({ ...award, isOurs: false })),
  ];
  for (const award of awards) {
    if (await ownPursuit(db, userId, award.projectId)) continue;
    const opening = { ownerId: userId, what: { key: 'sample.listed' as const } };
    const { id } = await start({ db, actor: { userId }, now: startOf(endDate) ?? now }, award, opening);
    const outcome = award.isOurs ? { stage: 'won' as const } : { stage: 'lost' as const, reason: 'price' as const };
    await db.updateTable('pursuits').set(outcome).where('id', '=', id).execute();
  }

  const customers = await db
    .selectFrom('customerNames')
    .select('companyId')
    .where('customerId', 'like', `${MARK}%`)
    .execute();
  const visit = {
    ownerId: userId,
    day: addDays(formatDay(now), -DAYS_SINCE_VISIT),
    note: t('sample.visit'),
    createdAt: now,
  };
  for (const { companyId } of customers) {
    await db
      .insertInto('visits')
      .values({ ...visit, id: MARK + companyId, companyId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function removeSampleTeamwork(tx: Db): Promise<void> {
  await tx.deleteFrom('visits').where('id', 'like', `${MARK}%`).execute();
  await tx.deleteFrom('ourCompanies').where('name', 'like', `%${OURS}`).execute();
}
