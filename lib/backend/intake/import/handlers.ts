import { readingAside } from '@/lib/backend/records/notices/aside';
import { excerpt } from '@/lib/backend/formats/tables/cell-text';
import { Failure } from '@/lib/backend/platform/core/failure';
import { sheetDownload } from '@/lib/backend/formats/sheet-writer';
import { saveFile } from '@/lib/backend/platform/files/store';
import type { Handlers } from '@/lib/backend/access/handler';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { importCalls } from '@/lib/contract/imports';
import { importBatch } from './batch';
import { MAX_FILE_BYTES } from '@/lib/backend/formats/uploads/file';
import { checkedHeading, setHeading } from '@/lib/backend/records/notices/heading';
import { withAnswers, withEdit } from './history/answers';
import { findImport, importsSeenBy } from './history/records';
import { refusedSheet } from './history/refused-sheet';
import { discardImport, movedOn, receiveFile, requestChoices, requestStart, requestUndo } from './history/requests';
import { detailOf, summaryOf } from './history/views';
import { templateDownload } from './template';

export const importHandlers: Handlers<typeof importCalls> = {
  'POST /workbenches/import/upload': (input, context) => receiveFile(context, context.file, 'upload', input),

  async 'POST /workbenches/import/paste'({ text, ...answers }, context) {
    const firstLine = /\S.*/.exec(text)?.[0];
    if (!firstLine) throw new Failure('badInput', { key: 'input.required' }, 'text');
    const limits = { name: excerpt(firstLine), ownerId: context.actor.userId, maxBytes: MAX_FILE_BYTES };
    return receiveFile(context, await saveFile(context, limits, [Buffer.from(text)]), 'paste', answers);
  },

  'POST /workbenches/import/batch': importBatch,

  async 'GET /workbenches/import/page'(paging, { db, actor }) {
    const newestFirst = importsSeenBy(db, actor)
      .select(['imports.id', 'imports.way', 'imports.state', 'imports.rows', 'imports.tally'])
      .orderBy('batches.createdAt', 'desc')
      .orderBy('imports.id');
    return mapPage(await paginate(db, newestFirst, paging), summaryOf);
  },

  'GET /workbenches/import/detail/{id}': async ({ id }, { db, actor, t }) =>
    detailOf(db, await findImport(db, actor, id), t),

  async 'POST /workbenches/import/choose'(input, { db, actor, now }) {
    await requestChoices(
      db,
      await findImport(db, actor, input.id),
      (before, { columns }) => withAnswers(before, columns, input),
      now,
    );
    return null;
  },

  async 'POST /workbenches/import/editRow'({ id, row, ...typed }, { db, actor, now }) {
    const heading = checkedHeading(typed, now);
    await requestChoices(
      db,
      await findImport(db, actor, id),
      (before, survey) => withEdit(before, survey, row, heading),
      now,
    );
    return null;
  },

  async 'POST /workbenches/import/editNotice'({ noticeId, ...typed }, { db, now, registry }) {
    const heading = checkedHeading(typed, now);
    await readingAside(db)((tx) => setHeading(tx, noticeId, heading, { now, registry }));
    return null;
  },

  async 'POST /workbenches/import/start'({ id }, { db, actor, now }) {
    await requestStart(db, await findImport(db, actor, id), now);
    return null;
  },

  async 'POST /workbenches/import/undo'({ id }, { db, actor, now }) {
    await requestUndo(db, (await findImport(db, actor, id)).id, now);
    return null;
  },

  async 'POST /workbenches/import/discard'({ id }, { db, actor, now }) {
    if (!(await discardImport(db, (await findImport(db, actor, id)).id, now))) throw movedOn();
    return null;
  },

  'GET /workbenches/import/refused/{id}': async ({ id }, { db, actor, t }) =>
    sheetDownload(refusedSheet(db, await findImport(db, actor, id), t)),

  'GET /workbenches/import/template': async (_input, { t }) => templateDownload(t),
};
