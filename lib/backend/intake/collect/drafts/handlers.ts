import { buffer } from 'node:stream/consumers';
import { deleteFile, readFile } from '@/lib/backend/platform/files/store';
import { download } from '@/lib/backend/platform/http/download';
import type { Handlers } from '@/lib/backend/access/handler';
import type { sourceDraftCalls } from '@/lib/contract/source-drafts';
import { formatDay } from '@/lib/domain/time';
import { getSource, nameOf } from '../sources/open';
import { exportSources, importSources } from '../sources/transfer';
import { draftView, getDraft, saveDraft, startPreview } from './drafts';
import { requestsOnly, rulesOf } from './rules';
import { checkSelectors } from './selectors';

export const sourceDraftHandlers: Handlers<typeof sourceDraftCalls> = {
  'POST /collect/drafts': (rules, { db, now }) =>
    startPreview(db, { sourceId: null, name: new URL(rules.url).host.slice(0, 60), rules }, now),

  'POST /collect/sources/{id}/draft': async ({ id, afresh }, { db, now, t, settings }) => {
    const source = await getSource(db, id);
    const rules = afresh ? requestsOnly(rulesOf(source, settings)) : rulesOf(source, settings);
    return startPreview(db, { sourceId: id, name: nameOf(source, t), rules }, now);
  },

  'GET /collect/drafts/{id}': async ({ id }, { db, t }) => draftView(await getDraft(db, id), t),

  'POST /collect/drafts/{id}/rules': async ({ id, ...rules }, { db, now }) => {
    checkSelectors(rules);
    return startPreview(db, { ...(await getDraft(db, id)), rules }, now);
  },

  'POST /collect/drafts/{id}/save': async ({ id, name }, { db, now }) => ({
    id: await db.transaction().execute((tx) => saveDraft(tx, id, name, now)),
  }),

  'GET /collect/export': async (_input, { db, now }) =>
    download({ name: `sources-${formatDay(now)}.json`, type: 'application/json', content: await exportSources(db) }),

  'POST /collect/import': async (_input, { db, now, file }) => {
    const { added, changed } = await importSources(db, await buffer(readFile(db, file.id)), now);
    await deleteFile(db, file.id);
    return { added, changed };
  },
};
