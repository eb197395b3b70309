import type { Evidence } from '@/lib/contract/facts';
import { recognisedIn } from '@/lib/domain/recognised';
import { documentOf } from './document';
import type { AttachmentContent } from './types';

const bare = (text: string): string => text.replace(/[\s…]/g, '');

/** Flags the passages that were recognised in a picture, as staff should check those against it. */
export function markRecognised(proofs: Evidence[], body: string | null, attachments: AttachmentContent[]): void {
  for (const { name, html } of [{ name: null, html: body }, ...attachments]) {
    const found = recognisedIn(html);
    if (!found) continue;
    const text = found.isAll ? null : bare(documentOf({ html: found.html, text: null }).text);
    for (const proof of proofs.filter(({ attachment, where }) => attachment === name && where !== 'given'))
      if (text === null || text.includes(bare(proof.passage))) proof.recognised = true;
  }
}
