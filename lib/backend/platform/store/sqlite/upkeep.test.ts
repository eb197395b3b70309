import { cpSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import Database from 'libsql';
import { SqliteSession } from './session';
import type { Statements } from './statements';
import { Upkeep } from './upkeep';

const WRITES = 60;
const ROW_BYTES = 100_000;

test.each(['works', 'fails'])(
  'a long import keeps the log short and loses nothing, when the helper %s',
  async (how) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'workbench-upkeep-'));
    const file = path.join(folder, 'store.db');
    const database = new Database(file);
    database.exec('pragma journal_mode = wal; create table rows (value blob)');
    const session = new SqliteSession({ file, lockWait: 1000, writes: false });
    const passes: Promise<unknown>[] = [];
    const run: SqliteSession['run'] = (statement) => {
      const pass = how === 'works' ? session.run<never>(statement) : Promise.reject(new Error('disk fault'));
      passes.push(pass);
      return pass;
    };
    const ofLargeStore = { run: () => ({ rows: [{ pages: 3_000_000 }] }) } as unknown as Statements;
    const upkeep = new Upkeep(database, ofLargeStore, { run, close: () => session.close() });
    try {
      for (let write = 0; write < WRITES; write++) {
        database.exec(`insert into rows values (randomblob(${ROW_BYTES}))`);
        upkeep.afterWrite(1000);
        if (write % 2) await Promise.allSettled(passes).then(() => new Promise(setImmediate));
      }
      await upkeep.close();
      expect(passes.length).toBeGreaterThan(4);
      expect(statSync(`${file}-wal`).size).toBeLessThan((WRITES * ROW_BYTES) / 4);

      // What a kill would leave behind.
      const left = path.join(folder, 'left.db');
      for (const end of ['', '-wal']) cpSync(file + end, left + end);
      const after = new Database(left);
      expect(after.prepare('select count(*) as count from rows').all()).toEqual([{ count: WRITES }]);
      expect(after.prepare('pragma integrity_check').all()).toEqual([{ integrity_check: 'ok' }]);
      after.close();
    } finally {
      database.close();
      rmSync(folder, { recursive: true });
    }
  },
);
