import { Failure } from '@/lib/backend/platform/core/failure';
import { readDocuments } from '@/lib/backend/formats/documents';
import { renderBody } from '@/lib/backend/reading/extract/render';
import { fileReply, requireBytes } from '@/lib/backend/platform/http/file-reply';
import { deleteFile, MEGABYTE, readFile } from '@/lib/backend/platform/files/store';
import type { Handlers } from '@/lib/backend/access/handler';
import type { fileCalls } from '@/lib/contract/files';
import { findFile, pageOfFiles } from './list';

const PREVIEW_MEGABYTES = 10;
const PREVIEW_CHARACTERS = 1_000_000;

export const fileHandlers: Handlers<typeof fileCalls> = {
  'GET /sysFileInfo/page': (query, context) => pageOfFiles(context, query),

  'GET /sysFileInfo/detail': ({ id }, context) => findFile(context, id),

  'GET /sysFileInfo/preview': async ({ id }, context) => {
    const { db, t } = context;
    const file = await findFile(context, id);
    await requireBytes(db, id);
    const tooLong = { html: null, problem: t('files.tooLongToPreview') };
    if (file.size > PREVIEW_MEGABYTES * MEGABYTE) return [{ name: file.name, ...tooLong }];
    let room = PREVIEW_CHARACTERS;
    return (await readDocuments(file.name, () => readFile(db, id))).map(({ name, html, text, unread }) => {
      if (unread) return { name, html: null, problem: t(unread.key, unread.values) };
      const { length } = html ?? text ?? '';
      if (length > room) return { name, ...tooLong };
      room -= length;
      return { name, html: renderBody({ html, text, url: null }, []), problem: null };
    });
  },

  'GET /sysFileInfo/download': async ({ id, inline }, context) =>
    fileReply(context, await findFile(context, id), inline),

  'POST /sysFileInfo/upload': async (_input, { db, file: { id, size } }) => {
    if (size === 0) throw new Failure('badInput', { key: 'files.emptyFile' }, 'file');
    await db.insertInto('looseFiles').values({ id }).execute();
    return { id };
  },

  'POST /sysFileInfo/delete': async ({ id }, context) => {
    const { usedBy } = await findFile(context, id);
    if (usedBy) throw new Failure('conflict', { key: 'files.inUse', values: { usedBy } });
    await deleteFile(context.db, id);
    return null;
  },
};
