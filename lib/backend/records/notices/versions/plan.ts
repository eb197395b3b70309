import type { NoticeRecord, NoticeRow } from '@/lib/backend/reading/extract/types';
import type { Db } from '@/lib/backend/platform/store/schema';
import { exportedIdOf } from '../exported';
import { lasting } from '../identity/address';
import { Register, type Arrival, type Known } from '../identity/find';
import { contentHash } from '../identity/names';
import type { CurrentVersion } from '../raw';
import { byWeight, type Version } from './load';
import { mergeVersions } from './merge';

export interface Candidate extends Arrival {
  row: NoticeRow;
  page?: Uint8Array;
  /** A later row of the same file has the same key. */
  isOvertaken: boolean;
}

/** What one row does to its notice. */
export interface Step {
  id: string;
  change: 'added' | 'updated' | 'unchanged';
  candidate: Candidate;
  isUnseen: boolean;
  turn: number;
  /** What the notice is to be found by from now on. */
  mark: string | null;
}

export interface Plan {
  steps: Step[];
  added: CurrentVersion[];
  updated: string[];
  /** Stored notices whose latest version is another, although they say what they said. */
  reordered: { id: string; hash: string }[];
}

/** Works out which notice each row is and what it changes, and stores nothing. */
export async function planPart(db: Db, batchId: string, part: Candidate[]): Promise<Plan> {
  const steps: Step[] = [];
  const touched = new Map<Known, { was?: string; isChanged: boolean }>();
  (await Register.open(db, batchId, part)).assign(part, (candidate, notice, mark) => {
    const seen = touched.get(notice) ?? { was: notice.versions[0]?.hash, isChanged: false };
    const { change, isUnseen, turn } = bring(candidate, notice);
    touched.set(notice, { was: seen.was, isChanged: seen.isChanged || change !== 'unchanged' });
    steps.push({ id: notice.id, candidate, change, isUnseen, turn, mark });
  });
  const plan: Plan = { steps, added: [], updated: [], reordered: [] };
  for (const [{ id, versions }, { was, isChanged }] of touched) {
    const [hash = '', record] = [versions[0]?.hash, was ? undefined : mergeVersions(versions)];
    if (record) plan.added.push({ id, hash, record });
    else if (isChanged) plan.updated.push(id);
    else if (hash !== was) plan.reordered.push({ id, hash });
  }
  return plan;
}

function bring(candidate: Candidate, notice: Known): Pick<Step, 'change' | 'isUnseen' | 'turn'> {
  const { hash, partial, row, record, isOvertaken } = candidate;
  const before = notice.versions;
  const seen = before.find((version) => version.hash === hash);
  const isUnseen = !seen;
  if (seen && (seen === before[0] || isOvertaken)) return { change: 'unchanged', isUnseen, turn: seen.turn };

  // A row of our own export only sums a notice up, so it replaces nothing at all.
  const turn = exportedIdOf(record) && before.length > 0 ? -1 : Math.max(0, ...before.map((it) => it.turn)) + 1;
  const version: Version = { hash, partial: seen?.partial ?? partial, turn, batchIds: [], row, record };
  notice.versions = [version, ...before.filter((each) => each !== seen)].sort(byWeight);
  if (before.length === 0) return { change: 'added', isUnseen, turn };
  const isSame = notice.versions[0] !== version || statedBy(before) === statedBy(notice.versions);
  return { change: isSame ? 'unchanged' : 'updated', isUnseen, turn };
}

function statedBy(versions: Version[]): string | undefined {
  const record: NoticeRecord | undefined = mergeVersions(versions);
  return record && contentHash({ ...record, key: null, url: record.url && lasting(record.url) });
}
