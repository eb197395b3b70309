import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';

const tidied = (name: string): string =>
  name
    .replace(/\p{Cc}\[[\d;?]*[a-z]/giu, (found) => (found.startsWith('\u001b') ? '' : found))
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Bidi_Control}\u200b\u2060]/gu, '')
    .trim() || '?';

/** Names were once stored with their line breaks and escape codes. */
export async function up(db: Db): Promise<void> {
  for (const table of ['users', 'organisations', 'positions', 'roles']) {
    const { rows } = await sql<{ id: string; name: string }>`select id, name from ${sql.table(table)}`.execute(db);
    const taken = new Set(rows.map(({ name }) => name));
    for (const { id, name: stored } of rows.filter(({ name }) => name !== tidied(name))) {
      let name = tidied(stored);
      // People may share a name. The others are chosen by theirs.
      for (let count = 2; table !== 'users' && taken.has(name); count++) name = `${tidied(stored)} ${count}`;
      taken.add(name);
      await sql`update ${sql.table(table)} set name = ${name} where id = ${id}`.execute(db);
    }
  }
}
