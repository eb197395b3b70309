import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers } from '@/lib/backend/access/handler';
import { PORTALS } from '@/lib/backend/intake/sources/portals';
import type { sourceCalls } from '@/lib/contract/sources';
import { regionName } from '@/lib/domain/regions';
import { collectConfig } from './config';
import { activityOf } from './health/activity';
import { getRun, listRuns } from './health/runs';
import { staleSources } from './health/state';
import { detailOf, healthOf } from './health/views';
import { resumeRun, startRun, stopRun } from './run/start';
import { allSources } from './sources/area';
import { changeSource, deleteSource, switchSource } from './sources/change';
import { createSource } from './sources/create';
import { settingsFromForm, withRepair } from './sources/form';
import { getSource, isBuiltIn, nameOf, portalOf } from './sources/open';
import { applySetup, proposeSources } from './sources/setup';

const FAMILIES = PORTALS.filter(({ defaultBaseUrl }) => defaultBaseUrl === null);

export const sourceHandlers: Handlers<typeof sourceCalls> = {
  'GET /collect/sources': async (_input, context) => {
    const { db, now, t } = context;
    const sources = await Promise.all((await allSources(db)).map((source) => healthOf(source, 14, context)));
    const { ourRegions } = await readConfig(context, collectConfig);
    return {
      sources: sources.sort((a, b) => Number(b.enabled) - Number(a.enabled)),
      families: FAMILIES.map(({ code, name, caveats }) => {
        return { portal: code, name: t(name), help: caveats.map((key) => t(key)).join(' ') };
      }),
      ourRegions: ourRegions.map(regionName),
      now,
    };
  },

  'GET /collect/sources/{id}': async ({ id }, context) => detailOf(await getSource(context.db, id), context),

  'POST /collect/sources': async ({ portal, name, ...form }, { db, now, settings }) => {
    const family = FAMILIES.find(({ code }) => code === portal);
    if (!family) throw new Failure('badInput', { key: 'input.notOffered' }, 'portal');
    return { id: await createSource(db, { portal, name, settings: settingsFromForm(family, form, settings) }, now) };
  },

  'POST /collect/sources/{id}/settings': async ({ id, ...form }, { db, settings }) => {
    const source = await getSource(db, id);
    const categories = [...(form.categories ?? []), ...(form.otherCategories ?? [])];
    await changeSource(db, source, {
      name: isBuiltIn(source) ? null : (form.name ?? source.name),
      intervalMinutes: form.intervalMinutes,
      ourRegionsOnly: form.ourRegionsOnly ? 1 : 0,
      withAttachments: form.withAttachments ? 1 : 0,
      ...(source.portal !== 'custom' && {
        settings: withRepair(
          source,
          settingsFromForm(portalOf(source), { ...form, categories }, settings),
          !form.builtInRules,
          settings,
        ),
      }),
    });
    return null;
  },

  'POST /collect/sources/{id}/switch': async ({ id, enabled }, context) => {
    await switchSource(context, id, enabled);
    return null;
  },

  'POST /collect/sources/{id}/run': async ({ id }, context) => ({
    runId: await startRun(context, await getSource(context.db, id)),
  }),

  'POST /collect/sources/{id}/backfill': async ({ id, ...range }, context) => ({
    runId: await startRun(context, await getSource(context.db, id), range),
  }),

  'DELETE /collect/sources/{id}': async ({ id }, { db }) => {
    await deleteSource(db, await getSource(db, id));
    return null;
  },

  'GET /collect/sources/{id}/runs': async ({ id, ...paging }, { db, t }) =>
    listRuns(db, await getSource(db, id), paging, t),

  'POST /collect/runs/{id}/stop': async ({ id }, { db, now }) => {
    await stopRun(db, await getRun(db, id), now);
    return null;
  },

  'POST /collect/runs/{id}/resume': async ({ id }, context) => {
    await resumeRun(context, await getRun(context.db, id));
    return null;
  },

  'GET /collect/setup': async (input, context) => {
    const { ourRegions } = await readConfig(context, collectConfig);
    const regions = input.regions ?? ourRegions;
    return { regions, proposals: await proposeSources(context.db, regions, ourRegions, context.t) };
  },

  'POST /collect/setup': async ({ regions = [], sources, offered = [], backfillDays = 0 }, context) => {
    if (!regions.every(regionName)) throw new Failure('badInput', { key: 'collect.input.unknownRegion' }, 'regions');
    await applySetup(context, { regions, ids: sources, offered, backfillDays });
    return null;
  },

  'GET /collect/activity': ({ id }, { db, now }) => activityOf(db, id, now),

  'GET /collect/freshness': async (_input, { db, now, t }) => ({
    stale: (await staleSources(db, now)).map((source) => ({
      name: nameOf(source, t),
      lastSuccessAt: source.lastSuccessAt,
    })),
  }),
};
