import { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import type { Db } from '@/lib/backend/platform/store/schema';
import { DAY } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { sanitizeRichText } from '@/lib/backend/formats/rich-text/sanitize';

const MAX_IMAGES = 50;
const UNUSED_IMAGE_LIFETIME = 7 * DAY;

/** Gives the HTML to store, and keeps its images for as long as `holder` shows them. Its field is `content`. */
export async function keepRichText(tx: Db, holder: string, given: string): Promise<string> {
  const { html, imageIds, hadForeignImages } = sanitizeRichText(given);
  if (hadForeignImages) refuse({ key: 'editor.foreignImage' });
  if (imageIds.length > MAX_IMAGES) refuse({ key: 'editor.tooManyImages', values: { limit: MAX_IMAGES } });
  if (imageIds.length === 0 && !html.replace(/<[^>]*>/g, '').trim()) refuse({ key: 'input.required' });
  await releaseRichText(tx, holder);
  for (const imageId of imageIds) {
    const image = await tx.selectFrom('editorImages').select('id').where('id', '=', imageId).executeTakeFirst();
    if (!image) refuse({ key: 'editor.imageGone' });
    await tx.insertInto('editorImageUses').values({ imageId, holder }).execute();
  }
  return html;
}

/** Call this when the text is deleted. */
export async function releaseRichText(tx: Db, holder: string): Promise<void> {
  await tx.deleteFrom('editorImageUses').where('holder', '=', holder).execute();
}

function refuse(wording: Wording): never {
  throw new Failure('badInput', wording, 'content');
}

export const tidyEditorImages: Job<object> = {
  kind: 'tidyEditorImages',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '23 3 * * *',
  async run(_payload, { db, clock }) {
    await db
      .deleteFrom('files')
      .where('id', 'in', db.selectFrom('editorImages').select('id'))
      .where('id', 'not in', db.selectFrom('editorImageUses').select('imageId'))
      .where('createdAt', '<', clock.now() - UNUSED_IMAGE_LIFETIME)
      .execute();
  },
};
