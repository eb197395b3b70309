import { mayAccess, type Actor } from '@/lib/backend/access/actor';
import { searchForecasts } from '@/lib/backend/analysis/forecasts/list';
import { findMain } from '@/lib/backend/records/companies/find';
import { noticesNaming } from '@/lib/backend/records/companies/named';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import { findPursuits } from '@/lib/backend/sales/pursuits/list';
import type { Block, ReportDocument, ReportSection, Words } from '@/lib/contract/report-document';
import { forecastAddress } from '@/lib/domain/forecasts';
import { marketIn, type Market } from '@/lib/domain/market';
import { formatDay, formatMinute } from '@/lib/domain/time';
import { callsOf } from '../blocks/calls';
import { DASH, paragraph, table, wanText } from '../blocks/figures';
import { pursuitTable } from '../blocks/pursuits';
import type { Reporter } from '../scope';
import { boughtBy } from './purchases';
import { holderBlocks, spendingBlocks, type Brief } from './spending';

const ROWS = 5;
const NOTICES_FOR_CONTACTS = 40;

type Part = 'spending' | 'holders' | 'ahead' | 'contacts' | 'ours';

async function aheadBlocks(brief: Brief, { userId }: Actor): Promise<Block[]> {
  const { db, t, now, companyId, market } = brief;
  const [open, coming] = await Promise.all([
    callsOf({ ...brief, userId }, { ...market, companyId, companyRole: 'buyer', open: true }, ROWS),
    searchForecasts(db, { ...market, companyId, pageSize: ROWS }, now),
  ]);
  const forecasts = table(
    t('reports.industry.coming'),
    [
      [t('statistics.lots.title'), 'name'],
      [t('reports.columns.grounds'), 'short'],
      [t('reports.columns.expectedAmount'), 'figure'],
      [t('reports.columns.expected'), 'short'],
    ],
    coming.rows.map((row) => [
      { text: row.name, href: forecastAddress(row) },
      { text: t(`forecasts.kinds.${row.kind}`) },
      { text: wanText(row.amount) },
      { text: row.windowStart?.slice(0, 7) ?? DASH },
    ]),
  );
  const text = t('visit.aheadCount', { open: open.count, coming: coming.totalRows });
  return [paragraph({ text }), ...open.blocks, ...forecasts];
}

/** The buyer's own people, as its latest notices name them. A project's contact is mostly the agency's. */
async function contactBlocks({ db, t, companyId }: Brief): Promise<Block[]> {
  const notices = await db
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select(['id', 'title', 'publishedAt', 'facts'])
    .where('notices.sortKey', 'in', noticesNaming(db, companyId, 'buyer'))
    .orderBy('sortKey', 'desc')
    .limit(NOTICES_FOR_CONTACTS)
    .execute();
  const people = new Map<string, Words[]>();
  for (const { id, title, publishedAt, facts } of notices) {
    for (const { name, phone } of storedFacts(facts).contacts.filter(({ role }) => role === 'buyer')) {
      const row = [name ?? DASH, phone ?? DASH, publishedAt.slice(0, 10)].map((text) => ({ text }));
      if (!people.has(`${name} ${phone}`))
        people.set(`${name} ${phone}`, [...row, { text: title, href: `/bidsDetails/${id}` }]);
    }
  }
  if (people.size === 0) return [paragraph({ text: t('visit.noContacts') })];
  return table(
    t('visit.contacts'),
    [
      [t('visit.person'), 'short'],
      [t('visit.phone'), 'short'],
      [t('visit.day'), 'short'],
      [t('visit.namedIn'), 'name'],
    ],
    [...people.values()].slice(0, ROWS),
  );
}

async function ourBlocks({ db, t, now, companyId }: Brief, actor: Actor): Promise<Block[]> {
  const projects = db
    .selectFrom('notices')
    .select('projectId')
    .where('notices.sortKey', 'in', noticesNaming(db, companyId, 'buyer'));
  const ours = findPursuits({ db, actor, now }, {}).where('projectId', 'in', projects);
  return pursuitTable(t, await ours.orderBy('updatedAt', 'desc').limit(ROWS).execute());
}

/** Many portals publish calls but no results, so it counts purchases from either. */
export async function visitBrief(
  context: Reporter & { actor: Actor },
  query: Market & { companyId: string },
): Promise<ReportDocument> {
  const { db, t, now, actor, registry } = context;
  const { id: companyId, name } = await findMain(db, query.companyId);
  const market = marketIn(query);
  const bought = await boughtBy(db, companyId, market);
  const brief: Brief = { db, t, now, registry, companyId, market, bought };
  const section = async (id: Part, blocks: Block[] | Promise<Block[]>): Promise<ReportSection> => ({
    ...{ id, heading: t(`visit.${id}`) },
    blocks: await blocks,
  });
  const readsNotices = mayAccess(actor, 'notice:query');
  const sections = await Promise.all([
    section('spending', bought.length > 0 ? spendingBlocks(brief) : [paragraph({ text: t('visit.nothingBought') })]),
    section('holders', holderBlocks(brief)),
    section('ahead', readsNotices ? aheadBlocks(brief, actor) : []),
    section('contacts', mayAccess(actor, 'notice:get') ? contactBlocks(brief) : []),
    section('ours', mayAccess(actor, 'pursuit:query') ? ourBlocks(brief, actor) : []),
  ]);
  return {
    ...{ title: t('visit.title'), subject: name, madeAt: formatMinute(now) },
    ...{ startDate: bought.at(-1)?.day ?? formatDay(now), endDate: formatDay(now) },
    sections: sections.filter(({ blocks }) => blocks.length > 0),
  };
}
