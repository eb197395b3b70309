import { Failure } from '@/lib/backend/platform/core/failure';
import type { StoredFile } from '@/lib/backend/platform/files/store';
import type { ActorContext } from '@/lib/backend/access/handler';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { ImportAnswers } from '@/lib/contract/imports';
import type { ImportWay } from '@/lib/domain/import-fields';
import type { Instant } from '@/lib/domain/time';
import type { Choices } from '../columns/mapping';
import type { Survey } from '../findings';
import { storeImport, surveyImport, undoImport } from './jobs';
import { changeIfIn, createImport, dropUpload, type Import } from './records';

export const movedOn = (): Failure => new Failure('conflict', { key: 'importing.movedOn' });

export function receiveFile(
  { db, actor, now }: ActorContext,
  { id: fileId, name }: StoredFile,
  way: ImportWay,
  { start, ...choices }: ImportAnswers & { start?: boolean },
): Promise<{ id: string }> {
  return db.transaction().execute(async (tx) => {
    const id = await createImport(tx, { name, way, ownerId: actor.userId, choices, fileId }, now);
    await enqueue(tx, surveyImport, { id, start }, { now });
    return { id };
  });
}

export async function requestChoices(
  db: Db,
  found: Import,
  change: (before: Choices, survey: Survey) => Choices,
  now: Instant,
): Promise<void> {
  const { id, survey } = found;
  if (!survey) throw movedOn();
  const choices = toJson(change(fromJson(found.choices), fromJson(survey)));
  await db.transaction().execute(async (tx) => {
    if (!(await changeIfIn(tx, id, ['ready'], { state: 'surveying', choices, changedAt: now }))) throw movedOn();
    await enqueue(tx, surveyImport, { id }, { now });
  });
}

export async function requestStart(db: Db, { id, survey, fileId }: Import, now: Instant): Promise<void> {
  if (!survey || !fileId) throw movedOn();
  if (fromJson(survey).questions.length > 0) throw new Failure('conflict', { key: 'importing.questionsOpen' });
  await db.transaction().execute(async (tx) => {
    if (!(await changeIfIn(tx, id, ['ready', 'failed'], { state: 'importing', error: null, changedAt: now })))
      throw movedOn();
    await enqueue(tx, storeImport, { id }, { now });
  });
}

export async function requestUndo(db: Db, id: string, now: Instant): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const undoing = { state: 'undoing' as const, error: null, changedAt: now };
    if (!(await changeIfIn(tx, id, ['importing', 'done', 'failed'], undoing))) throw movedOn();
    await enqueue(tx, undoImport, { id }, { now });
  });
}

/** Tells whether it could be discarded: one that has stored rows can only be undone. */
export function discardImport(db: Db, id: string, now: Instant): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    if (!(await changeIfIn(tx, id, ['surveying', 'ready', 'failed'], { changedAt: now }))) return false;
    const { tally } = await tx.selectFrom('imports').select('tally').where('id', '=', id).executeTakeFirstOrThrow();
    if (tally) return false;
    await dropUpload(tx, id);
    await tx.deleteFrom('batches').where('id', '=', id).execute();
    return true;
  });
}
