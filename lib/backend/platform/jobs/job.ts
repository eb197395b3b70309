import type { z } from 'zod';
import type { Services } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

/** Lower runs first. */
export const PRIORITY = { urgent: 0, normal: 50, background: 100 } as const;

/** Each has a worker's slot of its own, so neither long jobs nor a silent server hold up the others. */
export const LANES = ['alerts', 'sending', 'collecting'] as const;

export type Transact = <Result>(work: (tx: Db) => Promise<Result>) => Promise<Result>;

export interface JobContext extends Services {
  /** 1 on the first try. */
  attempt: number;
  /** Fires when the worker is stopping. A long job then saves its place and calls `signal.throwIfAborted()`. */
  signal: AbortSignal;
  /** A transaction that commits only while this worker still holds the job. */
  transact: Transact;
  /** The same, and it ends the job too, so that what it stores happens once. */
  finish: Transact;
}

export interface Job<Payload = unknown> {
  kind: string;
  payload: z.ZodType<Payload>;
  priority?: number;
  /** `sending` and `collecting` reach outside, and wait while the workbench is paused. */
  lane?: (typeof LANES)[number];
  maxTries?: number;
  /** Each `transact` saves its place, so its tries count from the last one that got further. */
  resumes?: true;
  /** Queues the job on this schedule, in China time, with `{}` as its payload. */
  cron?: string;
  run(payload: Payload, context: JobContext): Promise<void>;
  /** Runs in the transaction that gives the job up. */
  onGiveUp?(payload: Payload, reason: Wording, tx: Db, now: Instant): Promise<void>;
  /** Undoes `onGiveUp`, and tells whether there is still work to do. Without it, such a job offers no retry. */
  onRetry?(payload: Payload, tx: Db): Promise<boolean>;
}

/** Thrown by a job that cannot go on yet. It waits without using up a try. */
export class Postponed extends Error {
  constructor(readonly until: Instant) {
    super('The job was postponed');
  }
}

/** Thrown by a job when another try would fail in the same way. */
export class Hopeless extends Error {
  constructor(readonly wording: Wording) {
    super(wording.key);
  }
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    jobs: Job[];
    /** Tells somebody that a timer's job was given up, and takes that back once it has succeeded. */
    timerAlerts: {
      raise(tx: Db, kind: string, reason: Wording, now: Instant): Promise<void>;
      clear(db: Db, kind: string): Promise<void>;
    };
  }
}
