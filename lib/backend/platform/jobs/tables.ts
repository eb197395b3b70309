import type { Generated } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    jobs: {
      id: Generated<number>;
      kind: string;
      payload: string;
      /** Held until the job ends, so that it is not queued twice. */
      uniqueKey: string | null;
      status: 'open' | 'done' | 'failed';
      priority: number;
      /** When a worker may take it. While one has it, this is the end of the lease. */
      runAt: Instant;
      tries: number;
      lease: string | null;
      error: Json<Wording> | null;
      createdAt: Instant;
      finishedAt: Instant | null;
    };
    timers: { kind: string; cron: string; enabled: Flag; lastRunAt: Instant };
  }
}
