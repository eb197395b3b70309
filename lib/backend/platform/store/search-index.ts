import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { SearchTerms, Term } from '@/lib/domain/search-syntax';
import { isPostgres } from './dialect';
import type { Db, Schema } from './schema';
import { insertMany } from './insert-many';
import { mergeAfterWrite } from './search-merges';

// The index holds every pair of neighbouring characters and every single character, so it finds exactly what a
// substring scan finds. SQLite keeps the pairs' positions and matches them as phrases. PostgreSQL's positions stop at
// 16,383, so there the pairs are a set in a GIN index, and words longer than a pair are checked against the text.

const FIELDS = ['title', 'buyer', 'winners', 'body'] as const;

const BLANK = 0x20;

/** About so many characters of SQLite's entries fill a page of its index. */
const CHARACTERS_A_PAGE = 1800;

export type SearchField = (typeof FIELDS)[number];

/** A notice's normalised text. Passages in one field are separated by line breaks, which no word holds. */
export type SearchText = Record<SearchField, string>;

/** The values that the index stores, worked out before the transaction begins. */
export type IndexEntry = Record<string, string>;

export type NoticeSelect = SelectQueryBuilder<Schema, 'notices', object>;

export function toIndexEntry(forPostgres: boolean, text: SearchText): IndexEntry {
  if (!forPostgres) return Object.fromEntries(FIELDS.map((field) => [field, documentTokens(text[field])]));
  const everything = FIELDS.map((field) => text[field]).join('\n');
  return { ...text, titlePairs: pairCodes(text.title), pairs: pairCodes(everything) };
}

export async function addToIndex(tx: Db, entries: { sortKey: number; entry: IndexEntry }[]): Promise<void> {
  if (entries.length === 0) return;
  // FTS5 writes a new segment whenever a key is lower than the one before.
  const rows = entries
    .toSorted((a, b) => a.sortKey - b.sortKey)
    .map(({ sortKey, entry }) => Object.assign({ rowid: sortKey }, entry));
  await insertMany(tx, 'noticeSearch', rows);
  const characters = entries.flatMap(({ entry }) => Object.values(entry)).reduce((sum, { length }) => sum + length, 0);
  await mergeAfterWrite(tx, characters / CHARACTERS_A_PAGE);
}

export async function removeFromIndex(tx: Db, sortKeys: number[]): Promise<void> {
  if (sortKeys.length === 0) return;
  await tx.deleteFrom('noticeSearch').where('rowid', 'in', sortKeys).execute();
  await mergeAfterWrite(tx, sortKeys.length);
}

/** The notices that hold the terms. Order and bound them by `key`, which lets the index stop early. For `stretch`, see `takeInOrder`. */
export function noticesMatching(
  db: Db,
  terms: SearchTerms,
  stretch?: { condition: RawBuilder<SqlBool>; isFiltered: boolean },
): { query: NoticeSelect; key: RawBuilder<number> } {
  const match = isPostgres(db) ? postgresMatch : sqliteMatch;
  if (terms.groups.length === 0) {
    const all = { query: db.selectFrom('notices'), key: sql.ref<number>('notices.sortKey') };
    if (terms.excluded.length === 0) return all;
    const unwanted = db
      .selectFrom('noticeSearch')
      .select('rowid')
      .where(match({ groups: [terms.excluded], excluded: [] }));
    return { ...all, query: all.query.where(all.key, 'not in', unwanted) };
  }
  const all = db.selectFrom('noticeSearch').where(match(terms));
  // The offset makes the planner find a stretch's hits first, by the index. It underrates unpacking each row's pairs.
  const hits = stretch
    ? (db.selectFrom(
        all.select('rowid').where(stretch.condition).offset(sql.lit(0)).as('noticeSearch'),
      ) as unknown as typeof all)
    : all;
  const isItsNotice = sql<SqlBool>`notices."sortKey" = "noticeSearch".rowid`;
  // Taking a filter for narrower than it is, the planner would find the stretch's hits again for each of its notices.
  const inTurn = sql`lateral (select * from notices where ${isItsNotice} offset 0)`.as('notices');
  const keyed = (query: unknown): ReturnType<typeof noticesMatching> => ({
    query: query as NoticeSelect,
    key: sql.ref('noticeSearch.rowid'),
  });
  if (stretch?.isFiltered) return keyed(hits.crossJoin(inTurn));
  // Most hits are only counted, filtered or sorted. PostgreSQL leaves out an outer join whose columns nobody asks for.
  // In SQLite a narrow index has those columns on a sixth of the pages.
  if (isPostgres(db)) return keyed(hits.leftJoin('notices', (join) => join.on(isItsNotice)));
  return keyed(hits.crossJoin(sql`(select * from notices indexed by notices_narrow)`.as('notices')).where(isItsNotice));
}

function sqliteMatch({ groups, excluded }: SearchTerms): RawBuilder<SqlBool> {
  const phrase = ({ text, field }: Term): string => {
    const characters = tokenCharacters(text);
    return `${field ? `${field} : ` : ''}"${characters.length === 1 ? characters[0] : pairsOf(characters).join(' ')}"`;
  };
  const anyOf = (terms: Term[]): string => `(${terms.map(phrase).join(' OR ')})`;
  const all = groups.map(anyOf).join(' AND ');
  return sql`"noticeSearch" match ${excluded.length > 0 ? `(${all}) NOT ${anyOf(excluded)}` : all}`;
}

/** Each pair of neighbours, then each character once. It is written unit by unit, since small strings are dear. */
export function documentTokens(text: string): string {
  const units = new Uint16Array(text.length * 5);
  const seen = new Set<number>();
  let length = 0;
  const put = (point: number): void => {
    if (point > 0xffff) units[length++] = 0xd7c0 + (point >> 10);
    units[length++] = point > 0xffff ? 0xdc00 + (point & 0x3ff) : point;
  };
  for (let at = 0, previous = -1; at < text.length; at++) {
    const point = tokenPoint(text.codePointAt(at) ?? 0);
    if (point > 0xffff) at++;
    if (previous >= 0) {
      put(previous);
      put(point);
      put(BLANK);
    }
    seen.add((previous = point));
  }
  for (const point of seen) {
    put(point);
    put(BLANK);
  }
  return Buffer.from(units.buffer, 0, length * 2).toString('utf16le');
}

// The tokenizer splits at ASCII punctuation and blanks. Their wide forms never occur in normalised text, so they
// can stand in for them.
const ASCII_TOKENS = Array.from({ length: 128 }, (_, point) => {
  if (!/[\n -/:-@[-`{-~]/.test(String.fromCharCode(point))) return point;
  return point > BLANK ? point + 0xfee0 : 0x3000;
});

const tokenPoint = (point: number): number => (point < 128 ? (ASCII_TOKENS[point] ?? point) : point);

function tokenCharacters(text: string): string[] {
  return [...text].map((character) => String.fromCodePoint(tokenPoint(character.codePointAt(0) ?? 0)));
}

function pairsOf(characters: string[]): string[] {
  return characters.slice(1).map((character, index) => characters[index] + character);
}

function postgresMatch({ groups, excluded }: SearchTerms): RawBuilder<SqlBool> {
  const anyOf = (terms: Term[]): RawBuilder<SqlBool> => sql`(${sql.join(terms.map(postgresHolds), sql` or `)})`;
  const unwanted = excluded.length > 0 ? [sql`not ${anyOf(excluded)}`] : [];
  return sql`${sql.join([...groups.map(anyOf), ...unwanted], sql` and `)}`;
}

function postgresHolds({ text, field }: Term): RawBuilder<SqlBool> {
  const pairs = sql.ref(field === 'title' ? 'noticeSearch.titlePairs' : 'noticeSearch.pairs');
  const hasPairs = sql<SqlBool>`${pairs} @> ${`{${text.length === 1 ? text.charCodeAt(0) : neighbourCodes(text)}}`}::integer[]`;
  if (text.length <= 2 && (!field || field === 'title')) return hasPairs;
  const found = (field ? [field] : FIELDS).map((name) => sql`strpos(${sql.ref(`noticeSearch.${name}`)}, ${text}) > 0`);
  return sql`(${hasPairs} and (${sql.join(found, sql` or `)}))`;
}

/** An array literal of each UTF-16 unit and each pair of them, one integer apiece. */
function pairCodes(text: string): string {
  const codes = new Set(neighbourCodes(text));
  for (let index = 0; index < text.length; index++) codes.add(text.charCodeAt(index));
  return `{${[...codes]}}`;
}

function neighbourCodes(text: string): number[] {
  const codes: number[] = [];
  for (let index = 1; index < text.length; index++)
    codes.push((text.charCodeAt(index - 1) << 16) | text.charCodeAt(index));
  return codes;
}
