import type { Translate } from '@/lib/backend/platform/core/wording';
import type { RequestContext } from '@/lib/backend/access/handler';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SourceDetail, SourceHealth } from '@/lib/contract/sources';
import { areaOf } from '../sources/area';
import { filtersOf, hasRules, isBuiltIn, nameOf, portalOf, repairOf, settingsOf, usualBaseUrl } from '../sources/open';
import type { Source } from '../tables';
import { figuresOf } from './figures';
import { noteText } from './runs';
import { stateOf } from './state';

const FAILURES_SHOWN = 10;

async function problemOf(source: Source, { db, now, t }: RequestContext): Promise<string | null> {
  if (source.problem) return t(fromJson(source.problem).key, fromJson(source.problem).values);
  if (stateOf(source, now) === 'overdue') return t('collect.overdue');
  if (source.enabledAt === null || source.failedRuns === 0) return null;
  const failed = await db
    .selectFrom('sourceRuns')
    .select('notes')
    .where((run) => run.and({ sourceId: source.id, kind: 'live', status: 'failed' }))
    .orderBy('startedAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const [note] = failed ? fromJson(failed.notes) : [];
  return note ? noteText(note, t) : null;
}

export async function healthOf(source: Source, days: number, context: RequestContext): Promise<SourceHealth> {
  const { db, now, settings, t } = context;
  const { id, enabledAt, lastSuccessAt } = source;
  const portal = portalOf(source);
  const running = await db
    .selectFrom('sourceRuns')
    .select('id')
    .where((run) => run.and({ sourceId: id, status: 'running' }))
    .executeTakeFirst();
  const readsMirror = isBuiltIn(source) && settingsOf(source, settings).baseUrl !== portal.defaultBaseUrl;
  return {
    ...{ id, name: nameOf(source, t), portal: portal.code, area: areaOf(source, t), lastSuccessAt },
    ...(await figuresOf(db, id, days, now)),
    enabled: enabledAt !== null,
    state: stateOf(source, now),
    running: running !== undefined,
    problem: await problemOf(source, context),
    nextRunAt: enabledAt === null || running ? null : Math.max(source.nextRunAt, source.restUntil, now),
    untried: portal.testedAgainst !== 'preview' && (lastSuccessAt === null || readsMirror),
    testedAgainst: t(`portals.testedAgainst.${portal.testedAgainst}`),
  };
}

export async function backlogOf(db: Db, sourceId: string, t: Translate): Promise<SourceDetail['backlog']> {
  const items = db.selectFrom('sourceBacklog').where('sourceId', '=', sourceId);
  const counts = await items
    .select(({ fn }) => [fn.count<number>('dueAt').as('waiting'), fn.count<number>('error').as('failed')])
    .executeTakeFirstOrThrow();
  const failed = await items
    .innerJoin('notices', 'notices.id', 'noticeId')
    .select(['noticeId', 'title', 'wanted', 'error', 'dueAt'])
    .where('error', 'is not', null)
    .orderBy('sourceBacklog.id', 'desc')
    .limit(FAILURES_SHOWN)
    .execute();
  const failures = failed.flatMap(({ noticeId, title, error, dueAt, ...item }) => {
    if (!error) return [];
    const [wanted, { key, values }] = [fromJson(item.wanted), fromJson(error)];
    const file = wanted.kind === 'attachment' ? wanted.attachment.name : null;
    return { noticeId, title, file, error: t(key, values), retryAt: dueAt };
  });
  return { ...counts, failures };
}

export async function detailOf(source: Source, context: RequestContext): Promise<SourceDetail> {
  const { db, now, settings, t } = context;
  const portal = portalOf(source);
  const { byDate, byRegion, byKeyword } = filtersOf(source);
  const stored = settingsOf(source, settings);
  // Settings that no longer hold are shown as they are, for the administrator to mend.
  const parsed: { baseUrl?: string; categories?: string[]; keywords?: string[] } =
    portal.settings.safeParse(stored).data ?? stored;
  const { baseUrl = '', categories = [], keywords = [] } = parsed;
  return {
    ...(await healthOf(source, 30, context)),
    ...{ baseUrl, categories, keywords, now },
    builtIn: isBuiltIn(source),
    hasRules: hasRules(source),
    repaired: repairOf(source) !== undefined,
    caveats: portal.caveats.map((key) => t(key)),
    intervalMinutes: source.intervalMinutes,
    ourRegionsOnly: source.ourRegionsOnly === 1,
    withAttachments: source.withAttachments === 1,
    usualBaseUrl: usualBaseUrl(portal, settings),
    offeredCategories: portal.categories.map(({ code, label }) => ({ code, label: t(label.key, label.values) })),
    abilities: { byDate, byRegion, byKeyword, openCategories: portal.openCategories ?? false },
    backlog: await backlogOf(db, source.id, t),
  };
}
