import { mayAccess, type Actor } from '@/lib/backend/access/actor';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import type { Block, ReportDocument, ReportSection } from '@/lib/contract/report-document';
import type { WeeklyQuery } from '@/lib/contract/reports';
import { marketIn } from '@/lib/domain/market';
import { ourIds } from '@/lib/backend/records/our-company/ids';
import { callsOf, type Calls } from '../blocks/calls';
import { comingBlocks } from '../blocks/coming';
import { sampleWarning } from '../blocks/coverage';
import { countText, paragraph } from '../blocks/figures';
import { pursuitTable } from '../blocks/pursuits';
import { largestLots } from '../blocks/rankings';
import { documentOf, scopeOf, type Reporter } from '../scope';
import { shareBlocks } from './share';
import { lostCustomerBlocks, pursuedBy, ROWS, type TeamScope } from './team';

const DAYS_AHEAD = 7;

type Part = 'overview' | 'calls' | 'results' | 'share' | 'customers' | 'deadlines' | 'coming';

async function teamName({ db, t }: Reporter, id: string): Promise<string> {
  const department = await db.selectFrom('organisations').select('name').where('id', '=', id).executeTakeFirst();
  // A scheduled report outlives its department, and must say why it is empty.
  return department?.name ?? t('weekly.noSuchTeam');
}

async function callsIn(scope: TeamScope, filter: NoticeFilter): Promise<Calls | null> {
  const { region, industry } = scope.market;
  if (!mayAccess(scope.actor, 'notice:query')) return null;
  return callsOf(scope, { region, industry, ...marketIn(scope.market), ...filter }, ROWS);
}

/** Calls, deadlines and forecasts carry it through a week in which nothing was awarded. */
export async function weeklyReport(context: Reporter & { actor: Actor }, query: WeeklyQuery): Promise<ReportDocument> {
  const { db, t, actor } = context;
  const { departmentId, withMall, span = 'lastWeek' } = query;
  const base = scopeOf(context, { ...query, span });
  const reviewed = { ...base.filter, withoutMall: !withMall };
  const scope: TeamScope = { ...base, actor, userId: actor.userId, departmentId, reviewed };
  const team = departmentId && (await teamName(context, departmentId));
  const us = await ourIds(db, 'own');
  const staged = { ...scope.days, dated: 'stagedAt' } as const;
  const [calls, closing, entered, won, lost, noBid, due] = await Promise.all([
    callsIn(scope, scope.days),
    callsIn(scope, { closingInDays: DAYS_AHEAD }),
    pursuedBy(scope, { ...staged, stage: 'entered' }),
    pursuedBy(scope, { ...staged, stage: 'won' }),
    pursuedBy(scope, { ...staged, stage: 'lost' }),
    pursuedBy(scope, { ...staged, stage: 'noBid' }),
    pursuedBy(scope, { stage: 'open', closingInDays: DAYS_AHEAD }),
  ]);
  const counted = { calls, entered, won, lost, noBid, due };
  const tiles = (Object.keys(counted) as (keyof typeof counted)[]).flatMap((name) => {
    const { count, href } = counted[name] ?? {};
    return count === undefined ? [] : { label: t(`weekly.tiles.${name}`), value: countText(count), href };
  });

  async function results(): Promise<Block[]> {
    const ourLots = { ...reviewed, winnerId: us };
    const wins = us.length > 0 ? await largestLots(scope, t('reports.operators.wins'), ourLots, ROWS) : [];
    const decided = pursuitTable(t, [...(entered?.rows ?? []), ...(noBid?.rows ?? [])]);
    if (wins.length + decided.length === 0) return [paragraph({ text: t('weekly.noResults') })];
    return [...decided, ...(wins.length > 0 ? [paragraph({ text: t('weekly.announced') }), ...wins] : [])];
  }
  const listed = (found: Calls | null, key: 'weekly.newCalls' | 'weekly.closingCalls'): Block[] =>
    found ? [paragraph({ text: t(key, { count: found.count }), href: found.href }), ...found.blocks] : [];
  const section = async (id: Part, blocks: Block[] | Promise<Block[]>): Promise<ReportSection> => ({
    ...{ id, heading: t(`weekly.${id}`) },
    blocks: await blocks,
  });
  const sections = await Promise.all([
    section('overview', [
      ...(await sampleWarning(scope)),
      ...(tiles.length > 0 ? [{ kind: 'tiles' as const, tiles }] : []),
    ]),
    section('calls', listed(calls, 'weekly.newCalls')),
    section('results', results()),
    section('share', shareBlocks(scope, us)),
    section('customers', lostCustomerBlocks(scope)),
    section('deadlines', [...pursuitTable(t, due?.rows ?? [], true), ...listed(closing, 'weekly.closingCalls')]),
    section('coming', comingBlocks(scope, ROWS)),
  ]);
  const report = await documentOf(scope, t('weekly.title'), sections);
  return { ...report, subject: [team, report.subject].filter(Boolean).join(' · ') };
}
