import { sql } from 'kysely';
import { idsIn } from '@/lib/backend/records/companies/units';
import { customersWanted, type Viewer } from '@/lib/backend/sales/customers/list';
import { isUsDefined } from '@/lib/backend/records/our-company/ids';
import { customersOfBuyers, customerUnits } from '@/lib/backend/sales/customers/units';
import { selectLedger, type LedgerSelect, type Reader } from '@/lib/backend/analysis/statistics/filter';
import { pageOfLots } from '@/lib/backend/analysis/statistics/lots';
import { NO_TOTALS, TOTALS } from '@/lib/backend/analysis/statistics/totals';
import type { Award, AwardPage, AwardQuery } from '@/lib/contract/customer-awards';
import type { Page } from '@/lib/contract/paging';
import { OUTCOMES } from '@/lib/domain/customers';
import { sidesOf, verdictsOn } from './verdicts';

export async function customersLots(viewer: Viewer & Reader, query: AwardQuery): Promise<LedgerSelect> {
  const units = customerUnits(viewer.db, customersWanted(viewer, { id: query.customerId, managerId: query.managerId }));
  return selectLedger(viewer, query).where('ledger.buyerId', 'in', await idsIn(viewer.db, units));
}

export async function pageOfAwards(viewer: Viewer & Reader, query: AwardQuery): Promise<Page<Award>> {
  const { db, actor } = viewer;
  const { outcome, reason } = query;
  const [lots, sides] = await Promise.all([customersLots(viewer, query), sidesOf(viewer)]);
  const wanted = db
    .selectFrom(verdictsOn(sides, lots).as('verdicts'))
    .select(['projectId', 'position'])
    .where((where) =>
      outcome === 'others' ? where.and({ reason }).and('outcome', '<>', 'won') : where.and({ outcome, reason }),
    );
  const listed =
    (outcome ?? reason) ? lots.where(sql<boolean>`(ledger."projectId", ledger.position) in ${wanted}`) : lots;
  const { totals, ...page } = await pageOfLots(db, listed, query);
  if (page.rows.length === 0) return { ...page, rows: [] };

  const shown = db.selectFrom('ledger').where(
    'projectId',
    'in',
    page.rows.map(({ projectId }) => projectId),
  );
  const [verdicts, customers] = await Promise.all([
    db.selectFrom(verdictsOn(sides, shown).as('verdicts')).selectAll().execute(),
    customersOfBuyers(
      db,
      actor,
      page.rows.flatMap(({ buyer }) => buyer?.id ?? []),
    ),
  ]);
  const byId = new Map(verdicts.map((verdict) => [`${verdict.projectId}-${verdict.position}`, verdict]));
  const rows = page.rows.map((lot): Award => {
    const {
      outcome = 'unknown',
      ground = null,
      reason = null,
      note = null,
      answeredBy = null,
    } = byId.get(lot.id) ?? {};
    const own = customers.filter(({ companyId }) => companyId === lot.buyer?.id);
    return { ...lot, outcome, ground, reason, note, answeredBy, customers: own.map(({ companyId, ...rest }) => rest) };
  });
  return { ...page, rows };
}

export async function listAwards(viewer: Viewer & Reader, query: AwardQuery): Promise<AwardPage> {
  const verdicts = viewer.db.selectFrom(
    verdictsOn(await sidesOf(viewer), await customersLots(viewer, query)).as('ledger'),
  );
  const [page, groups, usIsDefined] = await Promise.all([
    pageOfAwards(viewer, query),
    verdicts.select('outcome').select(TOTALS).groupBy('outcome').execute(),
    isUsDefined(viewer.db),
  ]);
  const outcomes = OUTCOMES.map(
    (outcome) => groups.find((group) => group.outcome === outcome) ?? { ...NO_TOTALS, outcome },
  );
  return { ...page, outcomes, usIsDefined };
}
