import type { Json } from '@/lib/backend/platform/core/json';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** The latest pass of each kind. */
    sweeps: {
      kind: string;
      /** A job that holds another id has been overtaken by a fresh start, and stops. */
      runId: string;
      /** The key of the last row done. */
      cursor: string | null;
      done: number;
      total: number;
      startedAt: Instant;
      finishedAt: Instant | null;
      failure: Json<Wording> | null;
    };
  }
}
