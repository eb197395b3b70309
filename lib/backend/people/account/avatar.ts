import type { Actor } from '@/lib/backend/access/actor';
import { Failure } from '@/lib/backend/platform/core/failure';
import { imageReply, readImage } from '@/lib/backend/platform/http/images';
import { deleteFile } from '@/lib/backend/platform/files/store';
import type { Db } from '@/lib/backend/platform/store/schema';

/** Null removes it. */
export async function setAvatar(db: Db, { userId, avatarId: old }: Actor, avatarId: string | null): Promise<void> {
  if (avatarId && !(await readImage(db, avatarId))) {
    throw new Failure('badInput', { key: 'account.avatar.notAnImage' }, 'file');
  }
  await db.transaction().execute(async (tx) => {
    await tx.updateTable('users').set({ avatarId }).where('id', '=', userId).execute();
    if (old) await deleteFile(tx, old);
  });
}

export async function avatarReply(db: Db, id: string): Promise<Response> {
  const wearer = await db.selectFrom('users').select('id').where('avatarId', '=', id).executeTakeFirst();
  const image = wearer && (await readImage(db, id));
  if (!image) throw new Failure('notFound');
  return imageReply(image);
}
