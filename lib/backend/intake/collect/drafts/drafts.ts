import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SourceDraft } from '@/lib/contract/source-drafts';
import type { Instant } from '@/lib/domain/time';
import { changeSource } from '../sources/change';
import { createSource } from '../sources/create';
import { getSource, isBuiltIn } from '../sources/open';
import { tryDraft } from './job';
import type { Draft } from './tables';

type Wanted = Pick<SourceDraft, 'sourceId' | 'name' | 'rules'> & { id?: string };

export async function getDraft(db: Db, id: string): Promise<Draft> {
  const draft = await db.selectFrom('sourceDrafts').selectAll().where('id', '=', id).executeTakeFirst();
  if (!draft) throw new Failure('notFound', { key: 'collect.preview.gone' });
  return draft;
}

/** Stores a draft, or an existing one's new rules, and queues its preview. */
export async function startPreview(db: Db, { id = newId(), ...wanted }: Wanted, now: Instant): Promise<{ id: string }> {
  const changes = { rules: toJson(wanted.rules), preview: null };
  await db.transaction().execute(async (tx) => {
    await tx
      .insertInto('sourceDrafts')
      .values({ id, sourceId: wanted.sourceId, name: wanted.name, ...changes, createdAt: now })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(changes))
      .execute();
    await enqueue(tx, tryDraft, { id }, { now });
  });
  return { id };
}

export function draftView({ id, sourceId, name, rules, preview }: Draft, t: Translate): SourceDraft {
  const { notices = [], findings = [] } = preview ? fromJson(preview) : {};
  return {
    ...{ id, sourceId, name, notices },
    state: !preview ? 'working' : notices.length > 0 ? 'ready' : 'failed',
    rules: fromJson(rules),
    findings: findings.map(({ level, text }) => ({ level, text: t(text.key, text.values) })),
  };
}

/** Gives the source's id. The draft then belongs to that source, so that saving twice makes only one. */
export async function saveDraft(tx: Db, id: string, name: string, now: Instant): Promise<string> {
  const draft = await getDraft(tx, id);
  if (!draft.preview || fromJson(draft.preview).notices.length === 0) {
    throw new Failure('conflict', { key: 'collect.preview.notReady' });
  }
  const settings = fromJson(draft.rules);
  const source = draft.sourceId ? await getSource(tx, draft.sourceId) : undefined;
  if (source?.portal === 'custom') await changeSource(tx, source, { name, settings });
  else if (source) {
    const repaired = { ...fromJson(source.settings), rules: settings };
    await changeSource(tx, source, { name: isBuiltIn(source) ? null : name, settings: repaired });
  }
  const sourceId = draft.sourceId ?? (await createSource(tx, { portal: 'custom', name, settings }, now));
  await tx.updateTable('sourceDrafts').set({ sourceId, name }).where('id', '=', id).execute();
  return sourceId;
}
