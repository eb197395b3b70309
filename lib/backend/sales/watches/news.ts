import { z } from 'zod';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { TYPE } from '@/lib/domain/notice-types';
import { DAY, type Instant } from '@/lib/domain/time';
import { interestsIn, type Interest } from './audience';
import { withoutRepeatedWins } from './repeats';

const TOLD_SINGLY = 3;
/** Long enough for an award's contract. */
const REMEMBERED = 365 * DAY;

const payload = z.object({ notices: z.array(z.object({ id: z.string(), knownAs: z.array(z.string()) })) });

type Arrived = z.output<typeof payload>['notices'];

/** A user hears of a notice once, however many of their customers and watches it concerns. */
export const tellCompanyNews: Job<z.output<typeof payload>> = {
  kind: 'tellCompanyNews',
  payload,
  lane: 'alerts',
  async run({ notices }, { db, clock, finish }) {
    const interests = await interestsIn(
      db,
      notices.map(({ id }) => id),
    );
    await finish(async (tx) => {
      const now = clock.now();
      await lock(tx, 'companyNews');
      await tx
        .deleteFrom('companyNews')
        .where('createdAt', '<', now - REMEMBERED)
        .execute();
      const letters = new Map<string, Interest[]>();
      for (const interest of await markTold(tx, await withoutRepeatedWins(tx, interests), notices, now)) {
        const key = `${interest.userId} ${interest.as === 'listed'}`;
        letters.set(key, [...(letters.get(key) ?? []), interest]);
      }
      for (const letter of letters.values()) await tell(tx, letter, now);
    });
  },
};

/** Gives those that are new to their user. */
async function markTold(tx: Db, interests: Interest[], notices: Arrived, now: Instant): Promise<Interest[]> {
  const idsOf = new Map(notices.map(({ id, knownAs }) => [id, [id, ...knownAs]]));
  const earlier = await tx
    .selectFrom('companyNews')
    .selectAll()
    .where('noticeId', 'in', [...idsOf.values()].flat())
    .execute();
  const told = new Set(earlier.map(({ userId, noticeId }) => userId + noticeId));
  const fresh = interests.filter(
    ({ userId, noticeId }) => !idsOf.get(noticeId)?.some((id) => told.has(userId + id)) && told.add(userId + noticeId),
  );
  for (const some of inSlices(fresh)) {
    await tx
      .insertInto('companyNews')
      .values(some.map(({ userId, noticeId }) => ({ userId, noticeId, createdAt: now })))
      .execute();
  }
  return fresh;
}

const SUMMARIES = {
  customerNews: { key: 'customers.news.manyListed', link: '/opportunityCheck?myCustomers=true' },
  watchNews: { key: 'customers.news.manyWatched', link: '/addWatchedCompany' },
} as const;

/** The interests are one user's, and of one kind. Many at once make one message. */
async function tell(tx: Db, interests: Interest[], now: Instant): Promise<void> {
  const [first] = interests;
  if (!first) return;
  const kind = first.as === 'listed' ? 'customerNews' : 'watchNews';
  const to = [first.userId];
  if (interests.length > TOLD_SINGLY) {
    const { key, link } = SUMMARIES[kind];
    const noticeIds = interests.map(({ noticeId }) => noticeId);
    return notify(tx, { kind, to, title: { key, values: { count: noticeIds.length } }, link, noticeIds }, now);
  }
  for (const { noticeId, title, name, as, type } of interests) {
    const news = as === 'rival' && type === TYPE.candidates ? 'candidate' : as;
    const wording = { key: `customers.news.${news}`, values: { name, title } } as const;
    await notify(tx, { kind, to, title: wording, link: `/bidsDetails/${noticeId}` }, now);
  }
}
