import assert from 'node:assert/strict';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { createUser } from '@/lib/backend/people/sign-in/users';
import type { Services } from '@/lib/backend/platform/services';
import { findNotices, type Matcher } from '@/lib/backend/sales/search/filters';
import { pageOfFound } from '@/lib/backend/sales/search/page';
import { rankingFor } from '@/lib/backend/sales/search/fit';
import { type Searcher } from '@/lib/backend/sales/search/searcher';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { noticesMatching, type NoticeSelect } from '@/lib/backend/platform/store/search-index';
import { noticeQuery } from '@/lib/contract/notice-query';
import type { Term } from '@/lib/domain/search-syntax';
import { median, ms, report, shown, sideBySide } from './support/figures';
import { nameOf, QUERIES } from './support/queries';
import { corpusStore, DIALECTS, inStore, IS_SHORT, MEDIUM } from './support/stores';
import { noticeTexts } from './support/texts';

const FIELDS = ['title', 'buyer', 'winners', 'body'] as const;

/** Keeps the normalised text in a plain table of the same database, in publication order. */
async function fillScanTable(db: Db): Promise<void> {
  if ((await db.introspection.getTables()).some(({ name }) => name === 'scanned')) return;
  await db.transaction().execute(async (tx) => {
    const columns = `key ${isPostgres(db) ? 'bigint' : 'integer'} primary key, ${FIELDS.map((field) => `${field} text`)}`;
    await sql.raw(`create table scanned (${columns})`).execute(tx);
    for await (const texts of noticeTexts(tx)) {
      const rows = texts.map((text) => sql`(${text.sortKey}, ${sql.join(FIELDS.map((field) => text[field]))})`);
      await sql`insert into scanned values ${sql.join(rows)}`.execute(tx);
    }
  });
  if (isPostgres(db)) await sql`analyze`.execute(db);
}

const scanning: Matcher = (db, { groups, excluded }) => {
  const position = sql.raw(isPostgres(db) ? 'strpos' : 'instr');
  const anyOf = (terms: Term[]): RawBuilder<SqlBool> => {
    const places = terms.flatMap(({ text, field }) =>
      (field ? [field] : FIELDS).map((name) => sql`${position}(${sql.ref(`scanned.${name}`)}, ${text}) > 0`),
    );
    return sql`(${sql.join(places, sql` or `)})`;
  };
  const conditions = [...groups.map(anyOf), ...(excluded.length > 0 ? [sql`not ${anyOf(excluded)}`] : [])];
  const query = db
    .selectFrom(sql`scanned`.as('scanned'))
    .crossJoin('notices')
    .where(sql<SqlBool>`notices."sortKey" = scanned.key and ${sql.join(conditions, sql` and `)}`);
  return { query: query as unknown as NoticeSelect, key: sql.ref('scanned.key') };
};

async function searcherIn({ db, clock, registry }: Services): Promise<Searcher> {
  const user = { phone: '13900000000', name: 'Benchmark', roleIds: ['sales'], passwordHash: '' };
  const known = await db.selectFrom('users').select('id').where('phone', '=', user.phone).executeTakeFirst();
  return { db, registry, now: clock.now(), userId: known?.id ?? (await createUser(db, user, clock.now())) };
}

async function compare(services: Services, label: string): Promise<void> {
  await fillScanTable(services.db);
  const searcher = await searcherIn(services);
  const ranking = await rankingFor(searcher);
  const ratios: number[] = [];
  for (const query of QUERIES) {
    const input = noticeQuery.parse(query);
    const search = (matcher: Matcher) => async (): ReturnType<typeof pageOfFound> =>
      pageOfFound(searcher, await findNotices(searcher, input, matcher), input, ranking);
    const page = await search(noticesMatching)();
    assert.deepEqual(page, await search(scanning)());
    const times = await sideBySide([search(noticesMatching), search(scanning)], IS_SHORT ? 1 : 5);
    const [indexed = NaN, scanned = NaN] = times.map(median);
    ratios.push(scanned / indexed);
    console.log(
      `  ${nameOf(query)}: ${page.totalRows} hits, ${ms(indexed)}, scan ${ms(scanned)}, ×${shown(scanned / indexed)}`,
    );
  }
  report(`${label}: times faster than a scan, with the same hits, at the median`, median(ratios), {
    atLeast: IS_SHORT ? 10 : 100,
  });
}

export async function run(): Promise<void> {
  for (const dialect of DIALECTS) {
    await inStore(await corpusStore(MEDIUM, dialect), (services) => compare(services, `${dialect}, ${MEDIUM} notices`));
  }
}
