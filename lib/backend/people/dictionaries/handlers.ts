import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers } from '@/lib/backend/access/handler';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { dictionaryCalls } from '@/lib/contract/dictionaries';
import { entriesOf, findEntry, requireUnused, saveEntry } from './entries';
import { dictionaryTree } from './labels';
import { findType, requireCustom, saveType, typeOf } from './types';

export const dictionaryHandlers: Handlers<typeof dictionaryCalls> = {
  'GET /sysDictType/tree': (_input, { db, actor }) => dictionaryTree(db, actor.locale),

  'GET /sysDictType/dropDown': async ({ code }, { db, actor }) => {
    const dictionary = (await dictionaryTree(db, actor.locale)).find((candidate) => candidate.code === code);
    if (!dictionary) throw new Failure('dictionaryUnknown');
    return dictionary.children
      .filter(({ enabled }) => enabled)
      .map((entry) => ({ code: entry.code, value: entry.name }));
  },

  'GET /sysDictType/page': async ({ name, code, ...paging }, { db }) => {
    let types = db.selectFrom('dictionaries').selectAll().orderBy('sort').orderBy('code');
    if (name) types = types.where(contains(db, 'name', name));
    if (code) types = types.where(contains(db, 'code', code));
    return mapPage(await paginate(db, types, paging), typeOf);
  },

  'GET /sysDictType/detail': ({ id }, { db }) => findType(db, id),

  'POST /sysDictType/add': async (input, { db }) => ({
    id: await db.transaction().execute((tx) => saveType(tx, input)),
  }),

  'POST /sysDictType/edit': async (input, { db }) => {
    await db.transaction().execute((tx) => saveType(tx, input));
    return null;
  },

  'POST /sysDictType/changeStatus': async ({ id, status }, { db }) => {
    await requireCustom(db, id);
    await db.updateTable('dictionaries').set({ status }).where('id', '=', id).execute();
    return null;
  },

  'POST /sysDictType/delete': async ({ id }, { db }) => {
    await requireCustom(db, id);
    await db.deleteFrom('dictionaries').where('id', '=', id).execute();
    return null;
  },

  'GET /sysDictData/list': ({ typeId }, { db }) => entriesOf(db, typeId),

  'GET /sysDictData/detail': ({ id }, { db }) => findEntry(db, id),

  'POST /sysDictData/add': async (input, { db }) => ({
    id: await db.transaction().execute((tx) => saveEntry(tx, input)),
  }),

  'POST /sysDictData/edit': async (input, { db }) => {
    await db.transaction().execute((tx) => saveEntry(tx, input));
    return null;
  },

  'POST /sysDictData/changeStatus': async ({ id, status }, { db }) => {
    await findEntry(db, id);
    await db.updateTable('dictionaryEntries').set({ status }).where('id', '=', id).execute();
    return null;
  },

  'POST /sysDictData/delete': async ({ id }, { db }) => {
    await requireUnused(db, await findEntry(db, id));
    await db.deleteFrom('dictionaryEntries').where('id', '=', id).execute();
    return null;
  },
};
