import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { judgeCondition } from '@/lib/backend/reading/credentials/judge';
import type { Derivation } from '@/lib/backend/records/notices/derivation';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import { defineSweep } from '@/lib/backend/records/sweeps/job';
import { nextNotices } from '@/lib/backend/records/sweeps/newest-first';
import type { Facts } from '@/lib/contract/facts';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { recordFor, selectHoldings } from './record';
import { isOpenStage } from '@/lib/backend/reading/extract/rules/notice-type';
import { TYPE, typesUnder } from '@/lib/domain/notice-types';
import { amend, amendmentsOf } from './amended';

const AMENDMENTS = typesUnder(TYPE.amendment);

/** The cause of a shortfall that is not an entry's name: a branch may not bid, and we are one. */
export const BRANCH_BARRED = '';

/** An older call is closed, and not worth judging again at each change to the record. */
const DAYS_JUDGED = 180;

const oldestJudged = (now: Instant): string => formatDay(now - DAYS_JUDGED * DAY);

interface Call {
  id: string;
  facts: Facts;
  sample: boolean;
  publishedAt: string;
}

/** `leaving` holds notices that are about to be deleted. */
async function judge(tx: Db, calls: Call[], now: Instant, leaving: string[] = []): Promise<void> {
  const rows = calls.length > 0 ? await selectHoldings(tx) : [];
  if (rows.length === 0) return;
  const [real, invented] = [recordFor(rows, false), recordFor(rows, true)];
  const recent = calls.filter(({ publishedAt }) => publishedAt >= oldestJudged(now));
  const amendments = await amendmentsOf(
    tx,
    recent.map(({ id }) => id),
  );
  for (const { id: noticeId, facts: stated, sample, publishedAt } of recent) {
    const { facts, conditions } = amend(
      stated,
      amendments.filter(({ id, callId }) => callId === noticeId && !leaving.includes(id)),
    );
    const { held, standing } = sample ? invented : real;
    const day = (facts.bidDeadline ?? publishedAt).slice(0, 10);
    const causes = conditions
      .flatMap(({ text, isDoubted }) => (isDoubted ? [] : judgeCondition(text, held, day)))
      .flatMap(({ verdict, grounds }) => (verdict === 'unmet' ? grounds.map(({ name }) => name) : []));
    if (standing === 'branch' && facts.branchAllowed === false) causes.push(BRANCH_BARRED);
    const found = [...new Set(causes)].map((cause) => ({ noticeId, cause }));
    if (found.length > 0) await tx.insertInto('shortfalls').values(found).execute();
  }
}

const isOpen = ({ facts }: Pick<Call, 'facts'>): boolean => isOpenStage(facts.type) || facts.qualifications.length > 0;

async function forget(tx: Db, ids: string[]): Promise<void> {
  if (ids.length > 0) await tx.deleteFrom('shortfalls').where('noticeId', 'in', ids).execute();
}

/** Judges again the calls that these notices correct, if any does. */
async function judgeCorrected(tx: Db, ids: string[], now: Instant, leaving: string[] = []): Promise<void> {
  if (ids.length === 0) return;
  const projects = tx.selectFrom('notices').select('projectId').where('id', 'in', ids).where('type', 'in', AMENDMENTS);
  const rows = await tx
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select(['id', 'facts', 'sample', 'publishedAt'])
    .where('projectId', 'in', projects)
    .where('publishedAt', '>=', oldestJudged(now))
    .execute();
  await forget(
    tx,
    rows.map(({ id }) => id),
  );
  const calls = rows.map((row) => ({ ...row, facts: storedFacts(row.facts), sample: row.sample === 1 }));
  await judge(tx, calls.filter(isOpen), now, leaving);
}

export const shortfallDerivation: Derivation = {
  async stored(tx, notices, { now }) {
    await forget(
      tx,
      notices.flatMap(({ id, isNew }) => (isNew ? [] : id)),
    );
    await judge(
      tx,
      notices.filter(isOpen).map((notice) => ({ ...notice, publishedAt: notice.record.publishedAt })),
      now,
    );
    await judgeCorrected(
      tx,
      notices.flatMap(({ id, facts }) => (AMENDMENTS.some((type) => type === facts.type) ? id : [])),
      now,
    );
  },

  removing: (tx, ids, { now }) => judgeCorrected(tx, ids, now, ids),
};

/** Judges the recent calls again, after a change to the company record. */
export const shortfallSweep = defineSweep('judgeCalls', 'notices', async (tx, cursor, { now }) => {
  const next = await nextNotices(tx, cursor, { rows: 200, characters: 1_000_000 });
  const ids = next.map(({ id }) => id);
  const recent =
    ids.length === 0
      ? []
      : await tx
          .selectFrom('notices')
          .innerJoin('readings', 'noticeId', 'id')
          .select(['id', 'facts', 'sample', 'publishedAt'])
          .where('id', 'in', ids)
          .where('publishedAt', '>=', oldestJudged(now))
          .execute();
  if (recent.length === 0) {
    const published = sql`(select "publishedAt" from notices where id = shortfalls."noticeId")`;
    await tx.deleteFrom('shortfalls').where(published, '<', oldestJudged(now)).execute();
    return [];
  }
  await forget(tx, ids);
  const calls = recent.map((row) => ({ ...row, facts: storedFacts(row.facts), sample: row.sample === 1 }));
  await judge(tx, calls.filter(isOpen), now);
  return next.map(({ sortKey }) => sortKey);
});
