import type { StoredNotice } from '@/lib/backend/records/notices/derivation';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';

/** Long enough to catch up after the longest public holiday. What is older is a back-fill. */
export const NEWS_DAYS = 10;

/** A notice that is news: not the sample's, not a back-fill, and not a repost of one that was stored before. */
export interface Arrival extends StoredNotice {
  projectId: string;
  /** Set when it arrives a second time, because its body has now come: the ids under which it was first known. */
  knownAs: string[];
}

export type Standing = Pick<Schema['projects'], 'id' | 'state' | 'bidDeadline'>;

/** A project that was there before, and whose notices, ties, state, deadlines or budget are now different. */
export interface ProjectChange extends Standing {
  /** The projects that its notices were in, as they stood. An earlier notice, a split or a merge changes the id. */
  before: Standing[];
  /** Its notices that were just stored, reposts aside. Back-fills are among them. */
  addedIds: string[];
  wasRetendered: boolean;
}

/** Runs under the notices' lock, in the transaction that stores them: queue a job there, and do the work in it. */
export interface Watcher {
  arrived?(tx: Db, notices: Arrival[], now: Instant): Promise<void>;
  projectsChanged?(tx: Db, changes: ProjectChange[], now: Instant): Promise<void>;
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    watchers: Watcher[];
  }
}
