import type Database from 'libsql';
import type { Statements } from './statements';
import { LONG_HOLD } from './write-lock';

// Each notice changes a page in a dozen indexes. Once those outgrow the cache and the log, nearly every such page is
// read, and written back by itself. So the cache and the log grow with the store, and both shrink when an import is over.

const LOG_PAGES = { share: 1 / 16, least: 16_000, most: 200_000 };
const CACHE_PAGES = { share: 1 / 80, least: 8000, most: 40_000 };
/** Milliseconds: so much time in long transactions is an import, and so long without one is its end. */
const BULK = 1000;
const QUIET = 2000;

/** Sizes the writer's cache, and says when the log is copied back into the store. */
export class Upkeep {
  private busyFor = 0;
  private busyUntil = 0;

  constructor(
    private readonly database: Database.Database,
    private readonly statements: Statements,
  ) {
    this.fitToStore();
  }

  /** Call it after each commit, with the time for which the lock was held. */
  afterWrite(milliseconds: number): void {
    if (milliseconds > LONG_HOLD) {
      this.busyFor += milliseconds;
      this.busyUntil = performance.now();
      return this.fitToStore();
    }
    // Left to the log's limit, the copying would fall on somebody's request.
    if (this.busyFor < BULK || performance.now() < this.busyUntil + QUIET) return;
    this.busyFor = 0;
    this.database.exec('pragma wal_checkpoint(passive); pragma shrink_memory');
  }

  private fitToStore(): void {
    const [{ pages }] = this.statements.run(this.database, 'select page_count as pages from pragma_page_count', [])
      .rows as [{ pages: number }];
    const sized = ({ share, least, most }: typeof LOG_PAGES): number =>
      Math.round(Math.min(Math.max(pages * share, least), most));
    this.database.exec(`pragma wal_autocheckpoint = ${sized(LOG_PAGES)}; pragma cache_size = ${sized(CACHE_PAGES)}`);
  }
}
