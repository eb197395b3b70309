import { mayAccess, type Actor } from '@/lib/backend/access/actor';
import { selectLedger } from '@/lib/backend/analysis/statistics/filter';
import { verbatim, type News } from '@/lib/backend/messaging/inbox/notify';
import { siteAddress } from '@/lib/backend/platform/config/address';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Services } from '@/lib/backend/platform/services';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { ReportDocument } from '@/lib/contract/report-document';
import type { SavedQuery } from '@/lib/contract/reports';
import { linkedMarket } from '@/lib/domain/market';
import { daysOfReport, type Days, type Schedule } from '@/lib/domain/report-periods';
import { toQuery } from '@/lib/domain/route';
import type { Instant } from '@/lib/domain/time';
import { compare, totalSentences } from '../blocks/totals';
import { dataReport } from '../data/report';
import { checkedDays, scopeOf, type Reporter } from '../scope';
import { weeklyReport } from '../weekly/report';

const LARGEST = 5;

type Sender = Reporter & Pick<Services, 'settings'> & { actor: Actor };
type Gist = Pick<News, 'body' | 'noticeIds'>;

/** The last whole week or month. */
export function daysToSend(schedule: Schedule, now: Instant): Days | null {
  return schedule === 'none' ? null : daysOfReport({ span: schedule === 'weekly' ? 'lastWeek' : 'lastMonth' }, now);
}

async function totalsAndLargest(context: Reporter, query: SavedQuery): Promise<Gist> {
  const scope = scopeOf(context, query);
  const largest = selectLedger(scope, { ...scope.filter, amounts: 'known' }).select('noticeId');
  const [comparison, lots] = await Promise.all([
    compare(scope),
    largest.orderBy('amount', 'desc').limit(LARGEST).execute(),
  ]);
  const sentences = totalSentences(scope, comparison).map(({ text }) => text);
  return { body: verbatim(sentences.join(' ')), noticeIds: [...new Set(lots.map(({ noticeId }) => noticeId))] };
}

function tilesOf({ sections }: ReportDocument): Gist {
  const tiles = sections.flatMap(({ blocks }) =>
    blocks.flatMap((block) => (block.kind === 'tiles' ? block.tiles : [])),
  );
  return { body: verbatim(tiles.map(({ label, value }) => `${label} ${value}`).join(' · ')) };
}

async function wordFile(context: Sender, name: string, report: ReportDocument): Promise<News['file']> {
  const [site, { writeWord }] = await Promise.all([siteAddress(context), import('../word/write')]);
  const bytes = await writeWord(report, context.t, (path) => site + path);
  return { name: `${name.replace(/[\\/:*?"<>|]/g, ' ')} ${report.endDate}.docx`, base64: bytes.toString('base64') };
}

/** The report's gist, a link to it that keeps its dates, and for an owner who may export, its Word file. */
export async function newsOf(context: Sender, saved: Schema['savedReports']): Promise<News> {
  const { kind, name, schedule, ownerId } = saved;
  const filters = { ...fromJson(saved.query), ...daysToSend(schedule, context.now) };
  const days = checkedDays(filters, context.now);
  const query = { ...filters, ...days, span: undefined };
  const isWeekly = kind === 'weeklyReport';
  const report = await (isWeekly ? weeklyReport : dataReport)(context, query);
  return {
    ...{ kind: 'report', to: [ownerId] },
    ...(isWeekly ? tilesOf(report) : await totalsAndLargest(context, query)),
    title: { key: 'reports.saved.news', values: { name, ...days } },
    link: `/${kind}${toQuery({ ...query, ...linkedMarket(query) })}`,
    file: mayAccess(context.actor, 'company:export') ? await wordFile(context, name, report) : undefined,
  };
}
