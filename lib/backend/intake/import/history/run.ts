import { Failure, wordingOf } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { toJson } from '@/lib/backend/platform/core/json';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Choices } from '../columns/mapping';
import { readEntries, type Refused } from '../entries';
import type { ImportFile } from '@/lib/backend/formats/uploads/file';
import { storeEntries, type StoreOptions } from '../store-entries';
import type { Tally } from '../tally';
import { changeIfIn } from './records';

type Store = Pick<Services, 'db' | 'clock' | 'registry'>;

interface Run extends Pick<StoreOptions, 'resumeFrom' | 'transact'> {
  id: string;
  file: ImportFile;
  /** As the survey settled them. */
  choices: Choices;
  onProgress?(tally: Tally, refused: Refused[]): void;
}

/** Rolls back a part of an import that was overtaken by a request to undo it. */
export class Stopped extends Failure {
  constructor() {
    super('conflict', { key: 'importing.stopped' });
  }
}

/** Stores a file's rows, with the import's count and refused rows in the same transactions. */
export function runImport(services: Store, { id, file, choices, onProgress, ...options }: Run): Promise<Tally> {
  return storeEntries(services, readEntries(file, choices), {
    ...options,
    batchId: id,
    async onProgress(tx, tally, refused) {
      const progress = { tally: toJson(tally), changedAt: services.clock.now() };
      if (!(await changeIfIn(tx, id, ['importing'], progress))) throw new Stopped();
      const first = tally.refused - refused.length;
      const rows = refused.map(({ source, refusal }, index) => ({
        importId: id,
        position: first + index,
        refusal: toJson<Refused>({ source, refusal }),
      }));
      for (const some of inSlices(rows, 100)) await tx.insertInto('importRefusals').values(some).execute();
      onProgress?.(tally, refused);
    },
  });
}

/** Runs an import to its end in this process, for a caller that waits. */
export async function runImportHere(services: Store, run: Run): Promise<Tally> {
  const { db, clock } = services;
  try {
    const tally = await runImport(services, run);
    await changeIfIn(db, run.id, ['importing'], { state: 'done', changedAt: clock.now() });
    return tally;
  } catch (error) {
    await changeIfIn(db, run.id, ['importing'], {
      state: 'failed',
      error: toJson(wordingOf(error)),
      changedAt: clock.now(),
    });
    throw error;
  }
}
