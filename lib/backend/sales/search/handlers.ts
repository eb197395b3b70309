import { dictionaryTree } from '@/lib/backend/people/dictionaries/labels';
import type { Handlers } from '@/lib/backend/access/handler';
import type { searchCalls } from '@/lib/contract/search';
import type { Industry } from '@/lib/domain/industries';
import { regionChildren } from '@/lib/domain/regions';
import { markNotices, unmarkNotices, withTheirProjects } from './marks';
import { fitProfileOf, saveProfile, shareProfile } from './profile';
import { regionTree } from './region-tree';
import { noteSearch, productWords, recentSearches, suggestions } from './suggestions';
import { pageOfSynonyms, saveSynonyms } from './synonyms';
import { recordView, viewsOf } from './views';
import { addLackedWords } from '@/lib/backend/records/holdings/write';

export const searchHandlers: Handlers<typeof searchCalls> = {
  'GET /workbenches/miscellaneous/keyword/{text}': ({ text }, context) => suggestions(context, text),

  'GET /workbenches/straw/subject/tradeNew': async (_input, { db, actor }) => {
    const industries = (await dictionaryTree(db, actor.locale)).find(({ code }) => code === 'industries');
    return (industries?.children ?? []).flatMap(({ code, name, enabled }) =>
      enabled ? { code: code as Industry, name } : [],
    );
  },

  'GET /workbenches/miscellaneous/area/tree': async ({ expand = [], depth = 3 }) => regionTree(null, depth, expand),

  // A full six-digit code, such as 330000, names the same region.
  'GET /workbenches/enterpriseInfo/getRegionList/{code}': async ({ code }) =>
    regionChildren(Number(code) === 0 ? null : code.replace(/(00)+$/, '')),

  'GET /workbenches/subjectKeyWord/getAllKeyWord': (_input, { db }) => productWords(db),

  'GET /workbenches/search/recent': (_input, context) => recentSearches(context),

  'POST /workbenches/search/recent': async ({ keyword }, context) => {
    await noteSearch(context, keyword);
    return null;
  },

  'DELETE /workbenches/search/recent': async (_input, { db, actor }) => {
    await db.updateTable('searches').set({ cleared: 1 }).where('userId', '=', actor.userId).execute();
    return null;
  },

  'POST /workbenches/search/hide': async ({ ids: chosen, hidden, wholeProject }, { db, actor, now }) => {
    const ids = wholeProject ? await withTheirProjects(db, chosen) : chosen;
    await (hidden ? markNotices : unmarkNotices)(db, actor.userId, 'hidden', ids, now);
    return null;
  },

  'GET /workbenches/search/fit': (_input, { db, actor }) => fitProfileOf(db, actor.userId),

  'POST /workbenches/search/fit': async ({ lacks = [], ...input }, context) => {
    await addLackedWords(context, lacks);
    await saveProfile(context.db, context.actor.userId, input);
    return null;
  },

  'DELETE /workbenches/search/fit': async (_input, { db, actor }) => {
    await db.deleteFrom('fitProfiles').where('userId', '=', actor.userId).execute();
    return null;
  },

  'POST /workbenches/search/fit/share': async (_input, { db, actor }) => {
    await shareProfile(db, actor.userId, actor.organisationId);
    return null;
  },

  'GET /workbenches/synonym/page': (input, { db }) => pageOfSynonyms(db, input),

  'POST /workbenches/synonym/save': async (input, { db }) => {
    await db.transaction().execute((tx) => saveSynonyms(tx, input));
    return null;
  },

  'POST /workbenches/synonym/delete': async ({ id }, { db }) => {
    await db.deleteFrom('synonyms').where('id', '=', id).execute();
    return null;
  },
  'GET /account/views': (_input, context) => viewsOf(context),
  'POST /account/views': ({ id }, context) => recordView(context, id).then(() => null),
  'DELETE /account/views': (_input, { db, actor }) =>
    db
      .deleteFrom('recentViews')
      .where('userId', '=', actor.userId)
      .execute()
      .then(() => null),
};
