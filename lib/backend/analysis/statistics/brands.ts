import { sql } from 'kysely';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { LedgerFilter, Totals } from '@/lib/contract/ledger-query';
import type { Shares } from '@/lib/contract/decision';
import type { Page } from '@/lib/contract/paging';
import type { Brand } from '@/lib/contract/portraits';
import type { LotQuery, LotRow } from '@/lib/contract/statistics';
import { normalizeForSearch } from '@/lib/domain/search-text';
import { selectLedger, type Reader } from './filter';
import { noticesMatching } from '@/lib/backend/platform/store/search-index';
import { parseSearch } from '@/lib/domain/search-syntax';
import { pageOfHeld, pageOfLots } from './lots';
import { lotsOf } from './held/lots';
import { projectTest } from './held/projects';
import { sharesOfLots, sharesOfRows } from './shares';

interface Supplied {
  brand: string;
  lotIds: Set<string>;
  products: Set<string>;
}

const NOTICES_READ = 1000;
const NO_BRAND = /详见|附件|见响应|见投标|^(?:无|无品牌|定制|国产|国标|自制|其他|不涉及|[\p{P}\p{S}\d\s]*)$/u;

const LOT_ID = sql<string>`ledger."projectId" || '-' || cast(ledger.position as text)`;

/** By the brand's normal form. A notice with several winners does not say whose goods are whose, and is passed over. */
async function brandsSupplied(reader: Reader, filter: LedgerFilter): Promise<Map<string, Supplied>> {
  const brands = new Map<string, Supplied>();
  if (!filter.winnerId?.length) return brands;
  const rows = await selectLedger(reader, filter)
    .innerJoin('notices', 'notices.projectId', 'ledger.projectId')
    .innerJoin('noticeCompanies as named', 'named.noticeId', 'notices.id')
    .innerJoin('readings', 'readings.noticeId', 'notices.id')
    .where('named.role', '=', 'winner')
    .whereRef('named.companyId', '=', 'ledger.winnerId')
    .where(sql`readings.facts`, 'like', '%"brand":"%')
    .select([LOT_ID.as('lotId'), 'readings.facts'])
    .orderBy('notices.sortKey', 'desc')
    .limit(NOTICES_READ)
    .execute();
  for (const { lotId, facts } of rows) {
    const { winners, products } = storedFacts(facts);
    for (const { name, brand } of winners.length === 1 ? products : []) {
      if (!brand || brand.length > 30 || NO_BRAND.test(brand)) continue;
      const key = normalizeForSearch(brand);
      const supplied = brands.get(key) ?? { brand, lotIds: new Set(), products: new Set() };
      supplied.lotIds.add(lotId);
      if (name) supplied.products.add(name);
      brands.set(key, supplied);
    }
  }
  return brands;
}

export async function topBrands(reader: Reader, filter: LedgerFilter): Promise<Brand[]> {
  return [...(await brandsSupplied(reader, filter)).values()]
    .sort((a, b) => b.lotIds.size - a.lotIds.size)
    .slice(0, 10)
    .map(({ brand, lotIds, products }) => ({ brand, lots: lotIds.size, products: [...products].slice(0, 5) }));
}

/** The filter's lots, and with a brand only those in which its winners supplied that brand. */
export async function listLots(
  reader: Reader,
  query: LotQuery,
): Promise<Page<LotRow> & { totals: Totals; shares: Shares }> {
  const { keyword, brand } = query;
  const terms = keyword ? parseSearch({ keyword, scope: 'title' }) : undefined;
  if (!brand) {
    const amongTitled = terms && (await projectTest(reader.db, terms));
    const all = await lotsOf(reader, query);
    const lots = amongTitled?.(all) ?? all;
    return { ...(await pageOfHeld(reader, lots, query, query)), shares: sharesOfLots(lots) };
  }
  const supplied = (await brandsSupplied(reader, query)).get(normalizeForSearch(brand));
  let rows = selectLedger(reader, query).where(LOT_ID, 'in', [...(supplied?.lotIds ?? [''])]);
  if (terms)
    rows = rows.where('ledger.projectId', 'in', noticesMatching(reader.db, terms).query.select('notices.projectId'));
  const [page, shares] = await Promise.all([pageOfLots(reader.db, rows, query), sharesOfRows(rows)]);
  return { ...page, shares };
}
