import { sql } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { sayStored, type Translate } from '@/lib/backend/platform/core/wording';
import { sheetDownload } from '@/lib/backend/formats/sheet-writer';
import { deleteFile } from '@/lib/backend/platform/files/store';
import type { Handlers } from '@/lib/backend/access/handler';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { coverageCalls, CoverageCheck } from '@/lib/contract/coverage';
import { regionName } from '@/lib/domain/regions';
import type { Wording } from '@/messages';
import { runCheck } from './check';
import { gapSheet, gapView } from './gaps';
import { coverageOf } from './grid';
import type { Check } from './tables';

const TOP = 8;

async function getCheck(db: Db, id: string): Promise<Check> {
  const check = await db.selectFrom('coverageChecks').selectAll().where('id', '=', id).executeTakeFirst();
  if (!check) throw new Failure('notFound');
  return check;
}

function checkView(check: Check, t: Translate): CoverageCheck {
  return { ...check, error: check.error && sayStored(t, check.error) };
}

function mostGaps(db: Db, checkId: string, by: 'site' | 'region'): Promise<{ group: string; count: number }[]> {
  const group = by === 'site' ? sql.ref<string>('site') : sql<string>`substr(region, 1, 2)`;
  return db
    .selectFrom('coverageGaps')
    .select(({ fn }) => [group.as('group'), fn.countAll<number>().as('count')])
    .where('checkId', '=', checkId)
    .where(by, 'is not', null)
    .groupBy('group')
    .orderBy('count', 'desc')
    .orderBy('group')
    .limit(TOP)
    .execute();
}

export const coverageHandlers: Handlers<typeof coverageCalls> = {
  'GET /collect/coverage': coverageOf,

  'POST /collect/checks': async (_input, { db, now, file }) => {
    const id = newId();
    const check = { id, name: file.name, fileId: file.id, remarks: toJson<Wording[]>([]), createdAt: now };
    await db.transaction().execute(async (tx) => {
      await tx
        .insertInto('coverageChecks')
        .values({ ...check, state: 'working', rows: 0, found: 0, missing: 0, unreadable: 0 })
        .execute();
      await enqueue(tx, runCheck, { id }, { now });
    });
    return { id };
  },

  'GET /collect/checks': async (paging, { db, t }) => {
    const checks = db.selectFrom('coverageChecks').selectAll().orderBy('createdAt', 'desc').orderBy('id');
    return mapPage(await paginate(db, checks, paging), (check) => checkView(check, t));
  },

  'GET /collect/checks/{id}': async ({ id }, { db, t }) => {
    const check = await getCheck(db, id);
    const [sites, provinces] = await Promise.all([mostGaps(db, id, 'site'), mostGaps(db, id, 'region')]);
    return {
      ...checkView(check, t),
      remarks: fromJson(check.remarks).map(({ key, values }) => t(key, values)),
      bySite: sites.map(({ group, count }) => ({ name: group, count })),
      byProvince: provinces.map(({ group, count }) => ({ name: regionName(group), count })),
    };
  },

  'GET /collect/checks/{id}/gaps': async ({ id, ...paging }, { db }) => {
    await getCheck(db, id);
    const gaps = db.selectFrom('coverageGaps').selectAll().where('checkId', '=', id).orderBy('id');
    return mapPage(await paginate(db, gaps, paging), gapView);
  },

  'GET /collect/checks/{id}/sheet': async ({ id }, { db, t }) => sheetDownload(gapSheet(db, await getCheck(db, id), t)),

  'DELETE /collect/checks/{id}': async ({ id }, { db }) => {
    const { fileId } = await getCheck(db, id);
    await db.deleteFrom('coverageChecks').where('id', '=', id).execute();
    if (fileId) await deleteFile(db, fileId);
    return null;
  },
};
