import { Failure } from '@/lib/backend/platform/core/failure';
import { imageReply, readImage } from '@/lib/backend/platform/http/images';
import type { Handlers } from '@/lib/backend/access/handler';
import type { richTextCalls } from '@/lib/contract/rich-text';
import { IMAGE_ADDRESS } from '@/lib/domain/rich-text';

export const richTextHandlers: Handlers<typeof richTextCalls> = {
  'POST /editor/upload': async (_input, { db, file }) => {
    if (!(await readImage(db, file.id))) throw new Failure('badInput', { key: 'editor.notAnImage' }, 'file');
    await db.insertInto('editorImages').values({ id: file.id }).execute();
    return { status: 'done', url: IMAGE_ADDRESS + file.id };
  },

  'GET /editor/image/{id}': async ({ id }, { db }) => {
    const isOurs = await db.selectFrom('editorImages').select('id').where('id', '=', id).executeTakeFirst();
    const image = isOurs && (await readImage(db, id));
    if (!image) throw new Failure('notFound');
    return imageReply(image);
  },
};
