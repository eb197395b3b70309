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
/** An import fills half of the log in a millisecond for each so many of its pages. */
const PAGES_A_MILLISECOND = 60;
/** The second pass copies what was written during the first. */
const PASSES_ASIDE = 2;
const BYTES_A_LOGGED_PAGE = 4200;
const COPY_BACK = 'pragma wal_checkpoint(passive)';

/** Another connection, in a thread of its own. */
interface Helper {
  run(statement: { sql: string }): Promise<unknown>;
  close(): Promise<void>;
}

/** Sizes the writer's cache, and says when the log is copied back into the store. */
export class Upkeep {
  private busyFor = 0;
  private busyUntil = 0;
  /** While the helper does the copying, the value of `busyFor` at which it is next due. */
  private dueAt: number | undefined;
  private passes = 0;
  private copying: Promise<unknown> | undefined;

  constructor(
    private readonly database: Database.Database,
    private readonly statements: Statements,
    private readonly helper: Helper,
  ) {
    this.fitToStore();
  }

  /** Call it after each commit, with the time for which the lock was held. */
  afterWrite(milliseconds: number): void {
    if (milliseconds > LONG_HOLD) {
      this.busyFor += milliseconds;
      this.busyUntil = performance.now();
      return this.copyAside();
    }
    // Left to the log's limit, the copying would fall on somebody's request.
    if (this.busyFor < BULK || performance.now() < this.busyUntil + QUIET || this.copying) return;
    [this.busyFor, this.passes, this.dueAt] = [0, 0, undefined];
    this.fitToStore();
    this.database.exec(`${COPY_BACK}; pragma shrink_memory`);
  }

  async close(): Promise<void> {
    await this.copying;
    await this.helper.close();
  }

  /**
   * During an import into a large store, the helper copies while the writer goes on. The log starts again only when
   * all of it is copied, so the writer does the last of it. A pass always follows a commit that copied nothing: SQLite
   * before 3.51.3 can lose pages if the log starts again just as a copying begins.
   */
  private copyAside(): void {
    const logPages = this.fitToStore();
    if (this.dueAt === undefined) {
      if (this.busyFor < BULK || logPages === LOG_PAGES.least) return;
      this.dueAt = logPages / PAGES_A_MILLISECOND;
      this.fitToStore();
    } else if (this.busyFor >= this.dueAt && !this.copying) {
      if (this.passes++ < PASSES_ASIDE) {
        // What the helper fails to copy is left to the writer.
        const pass = this.helper.run({ sql: COPY_BACK }).catch(() => undefined);
        this.copying = pass.then(() => (this.copying = undefined));
        return;
      }
      [this.passes, this.dueAt] = [0, this.busyFor + logPages / PAGES_A_MILLISECOND];
      this.database.exec(COPY_BACK);
    }
  }

  /** Tells how many pages the log may hold. An import keeps the log's file, since writing over it costs less. */
  private fitToStore(): number {
    const count = this.statements.run(this.database, 'select page_count as pages from pragma_page_count', []);
    const [{ pages }] = count.rows as [{ pages: number }];
    const sized = ({ share, least, most }: typeof LOG_PAGES): number =>
      Math.round(Math.min(Math.max(pages * share, least), most));
    const logPages = sized(LOG_PAGES);
    const [limit, kept] = this.dueAt === undefined ? [logPages, LOG_PAGES.least] : [0, logPages];
    this.database.exec(`pragma wal_autocheckpoint = ${limit}; pragma cache_size = ${sized(CACHE_PAGES)};
      pragma journal_size_limit = ${kept * BYTES_A_LOGGED_PAGE}`);
    return logPages;
  }
}
