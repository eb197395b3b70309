import { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import { readNotice } from '@/lib/backend/reading/extract/read';
import { cellOf } from '@/lib/backend/formats/tables/cell-text';
import { deleteFile } from '@/lib/backend/platform/files/store';
import { isRefused, readEntries, type Accepted } from '@/lib/backend/intake/import/entries';
import { fileInStore, type ImportFile } from '@/lib/backend/formats/uploads/file';
import type { Survey } from '@/lib/backend/intake/import/findings';
import { surveyFile } from '@/lib/backend/intake/import/survey';
import { Hopeless, type Job, type JobContext } from '@/lib/backend/platform/jobs/job';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { noticesMatching } from '@/lib/backend/platform/store/search-index';
import { CHECK_LIMITS } from '@/lib/contract/coverage';
import type { ImportField } from '@/lib/domain/import-fields';
import { allOf } from '@/lib/domain/search-syntax';
import { DAY, startOf } from '@/lib/domain/time';
import { isSameNotice, wordsOfTitle } from './same-notice';
import type { Check } from './tables';

type Gap = Omit<Schema['coverageGaps'], 'id' | 'checkId'>;

/** Services date a notice by when they saw it, and portals repost each other's. */
const DATES_DIFFER_BY = 4 * DAY;
const MOST_CANDIDATES = 2000;
const ROWS_AT_ONCE = 200;
const OWN_FIELDS: ImportField[] = ['title', 'publishedAt', 'region', 'buyer', 'source', 'url', 'ignore'];

/** Null when we have the notice. */
async function gapOf(db: Db, { record, source: row }: Accepted, otherHeaders: string[]): Promise<Gap | null> {
  const { title, publishedAt, url, source } = record;
  const { facts } = readNotice(record);
  const published = startOf(publishedAt) ?? 0;
  const { query, key } = noticesMatching(db, allOf(wordsOfTitle(title), 'title'));
  const candidates = await query
    .select(['notices.title', 'url', 'type', 'region', 'notices.buyer', 'projectNo'])
    .where(key, '>=', firstKeyAt(published - DATES_DIFFER_BY))
    .where(key, '<', firstKeyAt(published + DATES_DIFFER_BY))
    .where('sample', '=', 0)
    .limit(MOST_CANDIDATES)
    .execute();
  if (candidates.some((ours) => isSameNotice({ ...facts, title, url }, ours))) return null;
  const site = source ?? (url && URL.canParse(url) ? new URL(url).host : null);
  const cells = [row.values, ...(row.coWinners ?? [])].map((values) =>
    otherHeaders.map((name) => cellOf(values[name])),
  );
  return { title, publishedAt, url, site, region: facts.region, buyer: facts.buyer, otherCells: toJson(cells) };
}

async function surveyed(file: ImportFile, signal: AbortSignal): Promise<Survey> {
  // Sums are handed on as they were written, so their unit is not asked for.
  const survey = await surveyFile(file, { unit: 'yuan' }, { signal });
  const { rows, questions, columns } = survey;
  if (rows > CHECK_LIMITS.rows) {
    throw new Hopeless({ key: 'importing.file.tooManyRows', values: { limit: CHECK_LIMITS.rows } });
  }
  const [question] = questions;
  if (!question) return survey;
  if (question.about !== 'column')
    throw new Hopeless({ key: 'collect.check.dates', values: { column: question.column } });
  const headers = columns.slice(0, 20).map(({ name }) => name);
  throw new Hopeless({ key: 'collect.check.column', values: { field: question.field, headers: headers.join('、') } });
}

async function goThrough(check: Check, fileId: string, { db, signal, transact, finish }: JobContext): Promise<void> {
  const file = fileInStore(db, { id: fileId, name: check.name });
  const { rows, choices, remarks, incomplete, columns } = await surveyed(file, signal);
  const otherHeaders = columns.filter(({ field }) => !OWN_FIELDS.includes(field)).map(({ name }) => name);
  const counts = { found: check.found, missing: check.missing, unreadable: check.unreadable };
  const doneBefore = counts.found + counts.missing + counts.unreadable;
  const gaps: Gap[] = [];
  async function save(tx: Db, changes: Partial<Check> = {}): Promise<void> {
    const found = gaps.splice(0).map((gap) => ({ ...gap, checkId: check.id }));
    const { numUpdatedRows } = await tx
      .updateTable('coverageChecks')
      .set({ rows, otherHeaders: toJson(otherHeaders), ...counts, ...changes })
      .where('id', '=', check.id)
      .executeTakeFirstOrThrow();
    if (!numUpdatedRows) throw new Failure('notFound');
    if (found.length > 0) await tx.insertInto('coverageGaps').values(found).execute();
  }

  let position = 0;
  for await (const entry of readEntries(file, choices)) {
    if (++position <= doneBefore) continue;
    const gap = isRefused(entry) ? null : await gapOf(db, entry, otherHeaders);
    if (gap) gaps.push(gap);
    counts[isRefused(entry) ? 'unreadable' : gap ? 'missing' : 'found']++;
    if (position % ROWS_AT_ONCE > 0) continue;
    await transact(save);
    signal.throwIfAborted();
  }
  await finish(async (tx) => {
    await save(tx, { state: 'done', remarks: toJson(incomplete ? remarks : []) });
    await deleteFile(tx, fileId);
  });
}

const checkOf = (db: Db, id: string): Promise<Check | undefined> =>
  db.selectFrom('coverageChecks').selectAll().where('id', '=', id).executeTakeFirst();

/** Looks for each row of an export among our notices. After a break it goes on from its counts. */
export const runCheck: Job<{ id: string }> = {
  kind: 'collect.check',
  payload: z.object({ id: z.string() }),
  async run({ id }, context) {
    const check = await checkOf(context.db, id);
    if (!check?.fileId) return;
    await goThrough(check, check.fileId, context).catch((error: unknown) => {
      throw error instanceof Failure ? new Hopeless(error.wording) : error;
    });
  },
  async onGiveUp({ id }, reason, tx) {
    const check = await checkOf(tx, id);
    if (check?.fileId) await deleteFile(tx, check.fileId);
    await tx
      .updateTable('coverageChecks')
      .set({ state: 'failed', error: toJson(reason) })
      .where('id', '=', id)
      .execute();
  },
};
