import { Failure } from '@/lib/backend/platform/core/failure';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { documentOf } from '@/lib/backend/reading/extract/document';
import { renderBody, type Mark } from '@/lib/backend/reading/extract/render';
import type { AttachmentContent } from '@/lib/backend/reading/extract/types';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { AttachmentPreview, PreviewQuery } from '@/lib/contract/attachments';
import type { Evidence } from '@/lib/contract/facts';
import { proofsOf } from '@/lib/domain/proofs';
import { findHits, searchWords } from '@/lib/domain/search-text';
import { unpackContents } from '@/lib/backend/records/notices/attachment-contents';
import { attachmentsOf } from './list';

/** An attachment with the text of one of its documents, in which hits and the passages behind facts are marked. */
export async function previewAttachment(db: Db, input: PreviewQuery, t: Translate): Promise<AttachmentPreview> {
  const row = await db
    .selectFrom('attachments')
    .innerJoin('notices', 'notices.id', 'attachments.noticeId')
    .innerJoin('readings', 'readings.noticeId', 'notices.id')
    .select(['notices.id as noticeId', 'title as noticeTitle', 'contents', 'evidence', 'conflicts'])
    .where('attachments.id', '=', input.id)
    .executeTakeFirst();
  const attachment = row && (await attachmentsOf(db, row.noticeId, t)).find(({ id }) => id === input.id);
  if (!row || !attachment) throw new Failure('notFound', { key: 'attachments.notFound' });

  const contents = unpackContents(row.contents);
  const shown = contents.find(({ name }) => name === input.part) ?? contents[0];
  const proofs = proofsOf({ evidence: fromJson(row.evidence), conflicts: fromJson(row.conflicts) });
  return {
    ...attachment,
    noticeId: row.noticeId,
    noticeTitle: row.noticeTitle,
    parts: contents.map(({ name }) => name),
    part: shown?.name ?? null,
    html: shown ? renderBody({ ...shown, url: attachment.url }, marksIn(shown, proofs, input.keyword ?? '')) : '',
  };
}

function marksIn(content: AttachmentContent, proofs: (Evidence & { anchor: string })[], keyword: string): Mark[] {
  const { text } = documentOf(content);
  const passages = proofs.flatMap(({ attachment, passage, anchor }): Mark[] => {
    const start = attachment === content.name ? text.indexOf(passage) : -1;
    return start < 0 ? [] : [{ span: [start, start + passage.length], anchor, className: 'proof' }];
  });
  return [...passages, ...findHits(text, searchWords(keyword)).map((span) => ({ span, className: 'hit' }))];
}
