import type { Feed } from '@/lib/backend/intake/sources/model/types';
import type { Instant } from '@/lib/domain/time';
import type { Cursor, RunNote } from '../tables';
import type { Trouble } from '../trouble';
import { LIST_RETRIES } from './back-off';
import type { Progress } from './progress';
import { nextWalk } from './walks';

/** After this many walks in a row get no answer, the site is down and the run ends. */
const MOST_UNANSWERED = 2;

/** A list page failed: try it again, leave its walk and read the others, or end the run. */
export function afterTrouble(cursor: Cursor, feed: Feed, { nature, wording }: Trouble, now: Instant): Progress {
  const wait = nature === 'passing' ? LIST_RETRIES[cursor.tries] : undefined;
  if (wait !== undefined) return { cursor: { ...cursor, tries: cursor.tries + 1 }, dueAt: now + wait };
  const notes: RunNote[] = [{ level: 'error', nature, feed: feed.label, text: wording }];
  const unanswered = nature === 'passing' ? cursor.unanswered + 1 : 0;
  if (nature === 'turnedAway' || unanswered >= MOST_UNANSWERED) return { cursor, notes, cutShort: true };
  const skipped = [...cursor.skipped, { walk: cursor.walk, page: cursor.page, part: cursor.part }];
  return { cursor: nextWalk({ ...cursor, skipped, unanswered }), notes };
}
