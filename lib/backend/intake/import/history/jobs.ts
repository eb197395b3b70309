import { z } from 'zod';
import { jobWatch } from '@/lib/backend/formats/documents/recognise';
import { Failure } from '@/lib/backend/platform/core/failure';
import { Hopeless, PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { ImportState } from '@/lib/domain/import-fields';
import { fileInStore, type ImportFile } from '@/lib/backend/formats/uploads/file';
import { surveyFile } from '../survey';
import { changeIfIn, dropUpload, surveyed, surveyOptions, type Import } from './records';
import { runImport, Stopped } from './run';

const payload = z.object({ id: z.string(), start: z.boolean().optional() });

type ImportJob = Job<z.output<typeof payload>>;

async function loadIfIn(db: Db, id: string, state: ImportState): Promise<(Import & { file: ImportFile }) | null> {
  const found = await db
    .selectFrom('imports')
    .leftJoin('files', 'files.id', 'imports.fileId')
    .selectAll('imports')
    .select('files.name')
    .where('imports.id', '=', id)
    .executeTakeFirst();
  if (found?.state !== state) return null;
  if (!found.fileId) throw new Hopeless({ key: 'importing.file.gone' });
  return { ...found, file: fileInStore(db, { id: found.fileId, name: found.name ?? '' }) };
}

function failFrom(state: ImportState): ImportJob['onGiveUp'] {
  return async ({ id }, reason, tx, now) => {
    await changeIfIn(tx, id, [state], { state: 'failed', error: toJson(reason), changedAt: now });
  };
}

export const surveyImport: ImportJob = {
  kind: 'import.survey',
  payload,
  // Someone is watching the page.
  priority: PRIORITY.urgent,
  maxTries: 2,
  async run({ id, start }, context) {
    const { db, clock, signal, finish } = context;
    const found = await loadIfIn(db, id, 'surveying');
    if (!found) return;
    found.file.scanWatch = jobWatch(context, 1, (progress) =>
      changeIfIn(db, id, ['surveying'], { scans: toJson(progress), changedAt: clock.now() }),
    );
    const survey = await surveyFile(found.file, fromJson(found.choices), {
      ...surveyOptions(db, clock.now()),
      signal,
    }).catch((error: unknown) => {
      throw error instanceof Failure ? new Hopeless(error.wording) : error;
    });
    const state = start && survey.questions.length === 0 ? 'importing' : 'ready';
    await finish(async (tx) => {
      const now = clock.now();
      const changed = await changeIfIn(tx, id, ['surveying'], {
        state,
        ...surveyed(survey),
        scans: null,
        changedAt: now,
      });
      if (changed && state === 'importing') await enqueue(tx, storeImport, { id }, { now });
    });
  },
  onGiveUp: failFrom('surveying'),
};

export const storeImport: ImportJob = {
  kind: 'import.store',
  payload,
  resumes: true,
  async run({ id }, context) {
    const found = await loadIfIn(context.db, id, 'importing');
    if (!found?.survey) return;
    found.file.scanWatch = jobWatch(context, 1);
    try {
      await runImport(context, {
        id,
        file: found.file,
        choices: fromJson(found.survey).choices,
        resumeFrom: found.tally ? fromJson(found.tally) : undefined,
        transact: context.transact,
        onProgress: () => context.signal.throwIfAborted(),
      });
    } catch (error) {
      if (error instanceof Stopped) return;
      throw error;
    }
    await context.finish(async (tx) => {
      if (await changeIfIn(tx, id, ['importing'], { state: 'done', changedAt: context.clock.now() }))
        await dropUpload(tx, id);
    });
  },
  onGiveUp: failFrom('importing'),
};

export const undoImport: ImportJob = {
  kind: 'import.undo',
  payload,
  async run({ id }, context) {
    // Without its file, a half-undone import cannot be resumed as if its first rows were in.
    await context.transact((tx) => dropUpload(tx, id));
    await withdrawBatch(context, id, (work) => {
      context.signal.throwIfAborted();
      return context.transact(work);
    });
    await context.finish((tx) => changeIfIn(tx, id, ['undoing'], { state: 'undone', changedAt: context.clock.now() }));
  },
  onGiveUp: failFrom('undoing'),
};
