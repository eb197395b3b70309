import type { Services } from '@/lib/backend/platform/services';
import type { Transact } from '@/lib/backend/platform/jobs/job';
import { ingestGroups, type Group } from '@/lib/backend/records/notices/ingest';
import type { Db } from '@/lib/backend/platform/store/schema';
import { isRefused, type Accepted, type Entry, type Refused } from './entries';
import { countEntry, emptyTally, rowsIn, type Tally } from './tally';

export interface StoreOptions {
  batchId: string;
  /** What an earlier try had done. Its rows are passed over. */
  resumeFrom?: Tally;
  transact?: Transact;
  /** Runs in each transaction, with the count so far and the rows refused since the last call. */
  onProgress(tx: Db, tally: Tally, refused: Refused[]): Promise<void>;
}

const GROUP_ROWS = 500;
const GROUP_CHARACTERS = 1_000_000;

/** Stores a stream of entries. The count moves in the same transactions, so a broken-off import resumes exactly. */
export async function storeEntries(
  services: Pick<Services, 'db' | 'clock' | 'registry'>,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
  { batchId, resumeFrom, transact, onProgress }: StoreOptions,
): Promise<Tally> {
  const tally = structuredClone(resumeFrom ?? emptyTally());
  const counting = (group: Entry[]): Group => {
    const notices = group.filter((entry): entry is Accepted => !isRefused(entry));
    let counted = 0;
    let stored = 0;
    return {
      notices,
      alongside(tx, outcomes) {
        for (const { change } of outcomes) tally[change]++;
        const next = notices[(stored += outcomes.length)];
        const passed = group.slice(counted, next ? group.indexOf(next) : undefined);
        counted += passed.length;
        for (const entry of passed) countEntry(tally, entry);
        return onProgress(tx, tally, passed.filter(isRefused));
      },
    };
  };
  async function* groups(skip: number): AsyncGenerator<Group> {
    for await (const group of inGroups(entries, skip)) yield counting(group);
  }
  await ingestGroups(services, { id: batchId, kind: 'import' }, groups(rowsIn(tally)), transact);
  return tally;
}

async function* inGroups(entries: AsyncIterable<Entry> | Iterable<Entry>, skip: number): AsyncGenerator<Entry[]> {
  let group: Entry[] = [];
  let characters = 0;
  let seen = 0;
  for await (const entry of entries) {
    if (seen++ < skip) continue;
    group.push(entry);
    for (const value of Object.values(entry.source.values)) if (typeof value === 'string') characters += value.length;
    if (group.length < GROUP_ROWS && characters < GROUP_CHARACTERS) continue;
    yield group;
    [group, characters] = [[], 0];
  }
  if (group.length > 0) yield group;
}
