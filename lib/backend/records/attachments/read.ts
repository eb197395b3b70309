import { z } from 'zod';
import { readDocuments, type ReadDocument } from '@/lib/backend/formats/documents';
import { jobWatch, readWithScans, scansIn, scansLeft } from '@/lib/backend/formats/documents/recognise';
import { toJson } from '@/lib/backend/platform/core/json';
import { readFile } from '@/lib/backend/platform/files/store';
import { storable } from '@/lib/backend/platform/http/input';
import { PRIORITY, type Job, type JobContext } from '@/lib/backend/platform/jobs/job';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { occasionOf, type Seed } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { AttachmentContent } from '@/lib/backend/reading/extract/types';
import { packContents } from '@/lib/backend/records/notices/attachment-contents';
import { prepareRefresh } from '@/lib/backend/records/notices/refresh';
import { MAX_ATTACHMENT_CHARACTERS } from '@/lib/domain/attachments';
import { MAX_SCANNED_PAGES, type ScanProgress } from '@/lib/domain/recognised';
import type { AttachmentProblem } from './tables';

/** Raise it when files give better text, to have those that are kept opened again at the next start. */
export const ATTACHMENT_READER_VERSION = 2;

type AttachmentJob = Job<{ id: string }>;

interface KeptFile {
  id: string;
  name: string;
  noticeId: string;
  isFetched: boolean;
}

const payload = z.object({ id: z.string() });

const onGiveUp: AttachmentJob['onGiveUp'] = async ({ id }, reason, tx) => {
  const problems = toJson<AttachmentProblem[]>([{ name: null, reason }]);
  const attachment = tx.updateTable('attachments').where('id', '=', id);
  await attachment.set({ problems, scans: null }).execute();
  await attachment.set({ state: 'unread', contents: null }).where('state', '=', 'waiting').execute();
};

/** Turns an attachment into text, and reads its notice again with it. Its scans are left to a slower job. */
export const readAttachment: AttachmentJob = {
  kind: 'readAttachment',
  payload,
  maxTries: 3,
  async run({ id }, context) {
    const file = await keptFile(context.db, id);
    if (!file) return;
    const documents = await readDocuments(file.name, () => readFile(context.db, id), context.signal);
    await keep(file, documents, Math.min(scansIn(documents), MAX_SCANNED_PAGES), context);
  },
  onGiveUp,
};

export const recogniseAttachment: AttachmentJob = {
  kind: 'recogniseAttachment',
  payload,
  priority: PRIORITY.background,
  maxTries: 2,
  async run({ id }, context) {
    const attachment = context.db.updateTable('attachments').where('id', '=', id);
    const file = await keptFile(context.db, id);
    if (!file) return void (await attachment.set({ scans: null }).execute());
    const save = (progress: ScanProgress): Promise<unknown> =>
      attachment
        .set({ scans: toJson(progress) })
        .where('scans', 'is not', null)
        .execute();
    // What staff uploaded gets in line behind one file; what a portal gave waits until none is there.
    const watch = jobWatch(context, file.isFetched ? 0 : 1, save);
    await keep(file, await readWithScans(file.name, () => readFile(context.db, id), watch), 0, context);
  },
  onGiveUp,
};

export const reopenAfterUpgrade: Seed = async (tx, now) => {
  const older = await tx
    .updateTable('attachments')
    .set({ readerVersion: ATTACHMENT_READER_VERSION })
    .where('readerVersion', '<', ATTACHMENT_READER_VERSION)
    .returning('id')
    .execute();
  for (const { id } of older) await enqueue(tx, readAttachment, { id }, { now, priority: PRIORITY.background });
};

/** Nothing for a file that was removed, or whose bytes were cleared away. */
async function keptFile(db: Db, id: string): Promise<KeptFile | undefined> {
  const file = await db
    .selectFrom('attachments')
    .innerJoin('files', 'files.id', 'attachments.id')
    .innerJoin('fileChunks', (join) => join.onRef('fileId', '=', 'files.id').on('fileChunks.position', '=', 0))
    .select(['name', 'noticeId', 'url'])
    .where('files.id', '=', id)
    .executeTakeFirst();
  return file && { id, name: file.name, noticeId: file.noticeId, isFetched: file.url !== null };
}

/** `pending` scanned pages are still to be recognised. Text that an earlier reading gave is never taken away. */
async function keep(file: KeptFile, documents: ReadDocument[], pending: number, context: JobContext): Promise<void> {
  const { id } = file;
  const { contents, problems } = sortOut(file.name, documents, pending > 0);
  const isRead = contents.length > 0;
  if (isRead) {
    const packed = packContents(contents);
    await context.transact((tx) =>
      tx.updateTable('attachments').set({ contents: packed }).where('id', '=', id).execute(),
    );
  }
  const refresh = isRead ? await prepareRefresh(context.db, file.noticeId) : null;
  await context.finish(async (tx) => {
    await refresh?.(tx, occasionOf(context));
    const attachment = tx.updateTable('attachments').where('id', '=', id);
    const scans = pending > 0 ? toJson<ScanProgress>({ done: 0, total: pending }) : null;
    await attachment.set({ state: 'read', problems: toJson(problems), scans }).execute();
    await attachment
      .set({ state: pending > 0 ? 'waiting' : 'unread' })
      .where('contents', 'is', null)
      .execute();
    if (pending > 0) await enqueue(tx, recogniseAttachment, { id }, { now: context.clock.now(), key: id });
  });
}

function sortOut(
  fileName: string,
  documents: ReadDocument[],
  scansFollow: boolean,
): { contents: AttachmentContent[]; problems: AttachmentProblem[] } {
  const contents: AttachmentContent[] = [];
  const problems: AttachmentProblem[] = [];
  let room = MAX_ATTACHMENT_CHARACTERS;
  for (const { name, html, text, unread, scans } of documents) {
    const member = name === fileName ? null : storable(name.slice(fileName.length + 1));
    if (unread) {
      if (scans === 0) problems.push({ name: member, reason: unread });
      continue;
    }
    const whole = html ?? text ?? '';
    const kept = storable(whole.slice(0, room));
    if (whole.length > room) {
      problems.push({ name: member, reason: { key: 'attachments.cut', values: { limit: MAX_ATTACHMENT_CHARACTERS } } });
    }
    room -= kept.length;
    if (kept)
      contents.push({ name: storable(name), html: html === null ? null : kept, text: html === null ? kept : null });
  }
  if (!scansFollow && scansIn(documents) > 0) problems.push({ name: null, reason: scansLeft(scansIn(documents)) });
  return { contents, problems };
}
