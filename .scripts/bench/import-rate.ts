import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Parser } from 'htmlparser2';
import Database from 'libsql';
import { documentTokens } from '@/lib/backend/platform/store/search-index';
import { millisecondsOf, report, shown } from './support/figures';
import { corpusFile, corpusStore, importFile, IS_SHORT, LARGE, withScratchStore, type Store } from './support/stores';

/** One round of the corpus, so that every run has the same mix of notices. */
const ROWS = IS_SHORT ? 5_000 : 22_652;
const ROWS_A_TRANSACTION = 1000;

function textOf(html: string): string {
  const parts: string[] = [];
  new Parser({ ontext: (text) => parts.push(text) }).end(html);
  return parts.join('').replace(/\s+/g, ' ');
}

/** The least that makes the notices searchable: parse each, and put its character pairs into a full-text table. */
async function importBare({ WORKBENCH_DATA: folder }: Store, file: string): Promise<void> {
  const database = new Database(path.join(folder, 'bare.db'));
  database.exec(
    "pragma journal_mode = wal; pragma synchronous = full; create virtual table bare using fts5(title, body, content='', tokenize='ascii'); begin",
  );
  const insert = database.prepare('insert into bare values (?, ?)');
  for (const [index, line] of readFileSync(file, 'utf8').split('\n').entries()) {
    const { title = '', html, text = '', items } = JSON.parse(line) as Record<string, string | undefined>;
    insert.run([documentTokens(title), documentTokens(html ? textOf(html) : items ? JSON.stringify(items) : text)]);
    if (index % ROWS_A_TRANSACTION === 0) database.exec('commit; begin');
  }
  database.exec('commit');
  database.close();
}

async function rateOf(original: Store | null, work: (store: Store) => Promise<void>): Promise<number> {
  return withScratchStore(original, async (store) => (ROWS * 1000) / (await millisecondsOf(() => work(store))));
}

export async function run(): Promise<void> {
  const large = IS_SHORT ? null : await corpusStore(LARGE);
  const file = corpusFile(LARGE, LARGE + ROWS);
  const bare = await rateOf(null, (store) => importBare(store, file));
  const first = await rateOf(null, (store) => importFile(store, file));
  report(`Import: ${shown(first)} notices a second, a bare table ${shown(bare)}; times as long`, bare / first, {
    atMost: 3,
  });
  if (!large) return;
  const last = await rateOf(large, (store) => importFile(store, file));
  report(`The same rows after ${LARGE} others: ${shown(last)} a second; share of the first rate`, last / first, {
    atLeast: 0.5,
  });
}
