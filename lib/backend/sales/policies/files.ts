import { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import { jobWatch, readWithScans, scansIn, scansLeft } from '@/lib/backend/formats/documents/recognise';
import { documentOf } from '@/lib/backend/reading/extract/document';
import { readFile, type StoredFile } from '@/lib/backend/platform/files/store';
import { storable } from '@/lib/backend/platform/http/input';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { MAX_ATTACHMENT_CHARACTERS } from '@/lib/domain/attachments';
import { MAX_POLICY_FILES } from '@/lib/domain/policies';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { holdPolicy } from './edit';
import { searchable } from './search-text';

const CUT: Wording = { key: 'attachments.cut', values: { limit: MAX_ATTACHMENT_CHARACTERS } };

export async function attach(tx: Db, policyId: string, file: StoredFile, now: Instant): Promise<void> {
  await holdPolicy(tx, policyId);
  const others = await tx
    .selectFrom('policyFiles')
    .innerJoin('files', 'files.id', 'policyFiles.id')
    .select('sha256')
    .where('policyId', '=', policyId)
    .execute();
  const refusal =
    (file.size === 0 && 'emptyFile') ||
    (others.some(({ sha256 }) => sha256 === file.sha256) && 'sameFile') ||
    (others.length >= MAX_POLICY_FILES && 'tooManyFiles');
  if (refusal)
    throw new Failure('badInput', { key: `policies.errors.${refusal}`, values: { limit: MAX_POLICY_FILES } }, 'file');
  await tx.insertInto('policyFiles').values({ id: file.id, policyId, searchText: '', text: '' }).execute();
  await enqueue(tx, readPolicyFile, { id: file.id }, { now });
}

export async function policyFileName(db: Db, id: string): Promise<string | undefined> {
  const file = await db
    .selectFrom('policyFiles')
    .innerJoin('files', 'files.id', 'policyFiles.id')
    .select('name')
    .where('files.id', '=', id)
    .executeTakeFirst();
  return file?.name;
}

export const readPolicyFile: Job<{ id: string }> = {
  kind: 'policy.readFile',
  payload: z.object({ id: z.string() }),
  maxTries: 3,
  async run({ id }, context) {
    const { db, finish } = context;
    const name = await policyFileName(db, id);
    if (!name) return;
    const documents = await readWithScans(name, () => readFile(db, id), jobWatch(context, 0));
    const left = scansIn(documents) > 0 ? scansLeft(scansIn(documents)) : undefined;
    const whole = documents.map((document) => documentOf(document).text).join('\n');
    const text = storable(whole.slice(0, MAX_ATTACHMENT_CHARACTERS));
    const problem =
      whole.length > MAX_ATTACHMENT_CHARACTERS ? CUT : (left ?? documents.find(({ unread }) => unread)?.unread);
    const read = { text, searchText: searchable(text), problem: problem && toJson(problem) };
    await finish((tx) => tx.updateTable('policyFiles').set(read).where('id', '=', id).execute());
  },
  async onGiveUp({ id }, reason, tx) {
    await tx
      .updateTable('policyFiles')
      .set({ problem: toJson(reason) })
      .where('id', '=', id)
      .execute();
  },
};
