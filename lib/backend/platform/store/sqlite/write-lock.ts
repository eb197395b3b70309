import type Database from 'libsql';

// Milliseconds. SQLite's own waiting backs off to 100 between looks, and during an import would seldom find the lock free.
const BETWEEN_LOOKS = 1;
export const LONG_HOLD = 20;
const LEFT_FREE = 3;

const never = new Int32Array(new SharedArrayBuffer(4));

export const pause = (milliseconds: number): void => void Atomics.wait(never, 0, 0, milliseconds);

/** Lets processes take turns at writing: one that waits looks often, and one that wrote for long leaves a gap. */
export class WriteLock {
  private takenAt: number | undefined;
  private notBefore = 0;

  constructor(private readonly longestWait: number) {}

  take(database: Database.Database): void {
    pause(this.notBefore - performance.now());
    const deadline = performance.now() + this.longestWait;
    database.exec('pragma busy_timeout = 0');
    try {
      while (!began(database, performance.now() > deadline)) pause(BETWEEN_LOOKS);
    } finally {
      database.exec(`pragma busy_timeout = ${this.longestWait}`);
    }
    this.takenAt = performance.now();
  }

  /** Tells for how long it was held. */
  released(): number {
    const now = performance.now();
    const held = now - (this.takenAt ?? now);
    if (held > LONG_HOLD) this.notBefore = now + LEFT_FREE;
    this.takenAt = undefined;
    return held;
  }
}

function began(database: Database.Database, isLastTry: boolean): boolean {
  try {
    database.exec('begin immediate');
    return true;
  } catch (error) {
    if (isLastTry || !(error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY')) throw error;
    return false;
  }
}
