import type { Generated } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Change, SignInEntry } from '@/lib/contract/logs';
import type { RunningProcess } from '@/lib/contract/machine';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

interface LogEntry {
  id: Generated<number>;
  userId: string | null;
  /** As it was then, so that the entry outlives the account. */
  userName: string | null;
  address: string;
  problem: Json<Wording> | null;
  createdAt: Instant;
}

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    signIns: LogEntry & { event: SignInEntry['event']; phone: string | null; userAgent: string };
    operations: LogEntry & {
      route: string;
      input: string;
      code: number;
      subject: string | null;
      changes: Json<Change[]>;
    };
    processes: RunningProcess & { seenAt: Instant };
    /** Files that were uploaded on the files screen, and belong to nothing else. */
    looseFiles: { id: string };
  }
}
