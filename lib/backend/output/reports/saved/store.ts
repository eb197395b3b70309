import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { ActorContext } from '@/lib/backend/access/handler';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import { goneLines } from '@/lib/backend/records/product-lines/queries';
import type { SavedKind, SavedQuery, SavedReport } from '@/lib/contract/reports';
import type { Schedule } from '@/lib/domain/report-periods';
import { toQuery } from '@/lib/domain/route';
import { linkedMarket } from '@/lib/domain/market';
import { checkedDays, subjectOf } from '../scope';
import { daysToSend } from './news';

const MOST_SAVED = 50;

interface Naming {
  name: string;
  schedule: Schedule;
}

type Row = Schema['savedReports'];

function ownReports({ db, actor }: ActorContext): Promise<Row[]> {
  const rows = db.selectFrom('savedReports').selectAll().where('ownerId', '=', actor.userId);
  return rows.orderBy('createdAt', 'desc').orderBy('name').execute();
}

/** A saved report is its owner's alone: colleagues get its link. */
export async function ownReport(context: ActorContext, id: string): Promise<Row> {
  const report = (await ownReports(context)).find((row) => row.id === id);
  if (!report) throw new Failure('notFound', { key: 'reports.saved.notFound' });
  return report;
}

export async function listSaved(context: ActorContext): Promise<SavedReport[]> {
  const { t } = context;
  const shown = (await ownReports(context)).map(async ({ id, name, kind, schedule, query: stored }) => {
    const query = fromJson(stored);
    const period =
      query.startDate || query.endDate
        ? t('reports.days', { ...checkedDays(query, context.now) })
        : t(`reports.spans.${query.span ?? 'months12'}`);
    const subject = `${await subjectOf(context, query)} · ${period}`;
    return {
      id,
      name,
      schedule,
      subject,
      address: `/${kind}${toQuery({ span: 'months12', ...query, ...linkedMarket(query) })}`,
    };
  });
  return Promise.all(shown);
}

export async function addSaved(
  context: ActorContext,
  input: SavedQuery & Naming & { kind?: SavedKind },
): Promise<string> {
  const { db, actor, now } = context;
  const { name, schedule, kind = 'dataReport', ...given } = input;
  const query: SavedQuery = kind === 'weeklyReport' ? { ...given, span: given.span ?? 'lastWeek' } : given;
  checkedDays(query, now);
  await requireLines(context, query, schedule);
  if ((await ownReports(context)).length >= MOST_SAVED) {
    throw new Failure('conflict', { key: 'reports.saved.tooMany', values: { limit: MOST_SAVED } });
  }
  const id = newId();
  const sentThrough = daysToSend(schedule, now)?.endDate ?? null;
  await db
    .insertInto('savedReports')
    .values({ id, name, kind, schedule, sentThrough, query: toJson(query), ownerId: actor.userId, createdAt: now })
    .execute();
  return id;
}

export async function editSaved(context: ActorContext, { id, name, schedule }: Naming & { id: string }): Promise<void> {
  const report = await ownReport(context, id);
  await requireLines(context, fromJson(report.query), schedule);
  const timing = schedule !== report.schedule && {
    schedule,
    sentThrough: daysToSend(schedule, context.now)?.endDate ?? null,
  };
  await context.db
    .updateTable('savedReports')
    .set({ name, ...timing })
    .where('id', '=', id)
    .execute();
}

async function requireLines({ db }: ActorContext, query: SavedQuery, schedule: Schedule): Promise<void> {
  const [line] = schedule === 'none' ? [] : await goneLines(db, query);
  if (line) throw new Failure('badInput', { key: 'reports.saved.lineGone', values: { line } }, 'schedule');
}
