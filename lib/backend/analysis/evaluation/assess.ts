import { pageInOrder } from '@/lib/backend/platform/core/ranks';
import { Labels } from '@/lib/backend/platform/core/numbering';
import { textList } from '@/lib/backend/platform/store/dialect';
import { windowOf } from '@/lib/backend/platform/store/paging';
import { findMain, refOf } from '@/lib/backend/records/companies/find';
import { exactPage } from '@/lib/backend/analysis/statistics/exact-page';
import { rememberedForDay, type Reader } from '@/lib/backend/analysis/statistics/filter';
import { groupingOf, lotsOf, statesWhere } from '@/lib/backend/analysis/statistics/held/lots';
import { Tally } from '@/lib/backend/analysis/statistics/held/tally';
import { groupsNamed } from '@/lib/backend/analysis/statistics/ranking';
import type { Assessment, AssessmentQuery, Model } from '@/lib/contract/evaluation';
import type { Page } from '@/lib/contract/paging';
import { monthsBefore } from '@/lib/domain/days';
import { formatDay } from '@/lib/domain/time';
import { measurer, type Measured } from './indicators';
import { modelOf } from './model';

/** A score is never below 0. */
const UNSCORED = -1;

const toTenths = (value: number): number => Math.round(value * 10) / 10;

/** The weighted mean of each value's share of its target. It needs half of the weight known. */
function scoreOf({ indicators }: Model, measured: Measured): number | null {
  let [earned, known, all] = [0, 0, 0];
  for (const { indicator, weight, target } of indicators) {
    const value = measured[indicator];
    all += weight;
    if (value === null) continue;
    earned += weight * (value < target ? value / target : 1);
    known += weight;
  }
  return known >= all / 2 ? (100 * earned) / known : null;
}

function partsOf(
  model: Model,
  measured: Measured | undefined,
  isScored: boolean,
  yearAgo: string,
): Assessment['parts'] {
  const used = model.indicators.filter(({ weight }) => weight > 0);
  const known = used.reduce((sum, { indicator, weight }) => sum + (measured?.[indicator] == null ? 0 : weight), 0);
  return used.map(({ indicator, weight, target }) => {
    const value = measured?.[indicator] ?? null;
    const possible = value === null ? 0 : (100 * weight) / known;
    const points = value === null || !isScored ? null : toTenths(possible * Math.min(value / target, 1));
    const narrowing: Record<string, string> = indicator === 'recent' ? { startDate: yearAgo } : {};
    return { indicator, value, target, possible: toTenths(possible), points, narrowing };
  });
}

async function assessAfresh(reader: Reader, query: AssessmentQuery): Promise<Page<Assessment> & { model: Model }> {
  const { db, now } = reader;
  const { side, companyId, companyName, region = [], branches } = query;
  const [model, company] = await Promise.all([modelOf(db, side), companyId ? findMain(db, companyId) : null]);
  const [startDate, yearAgo] = [monthsBefore(formatDay(now), model.months), monthsBefore(formatDay(now), 12)];
  const lots = await lotsOf(reader, { startDate, region, branches, [`${side}Id`]: company ? [company.id] : [] });
  const grouping = groupingOf(lots, side, branches);
  // One company's branches count as it, though it may have a parent itself.
  const asOne = company && {
    column: lots.held.columns.state,
    groups: statesWhere(() => true),
    keys: new Labels(company.id),
  };
  const tally = new Tally(lots, asOne ?? grouping);
  const measure = measurer(lots, tally, side, yearAgo);
  const isNamed = companyName && !company ? groupsNamed(lots.directory, companyName, branches) : null;
  const scores = new Float64Array(tally.size);
  const listed = tally.slotsWhere((group, slot) => {
    if (group === 0 || (isNamed && !isNamed(group))) return false;
    const score = (tally.lots[slot] ?? 0) >= model.leastLots ? scoreOf(model, measure(slot)) : null;
    scores[slot] = score ?? UNSCORED;
    return Boolean(score !== null || company || isNamed);
  });
  const bestFirst = (a: number, b: number): number =>
    (scores[b] ?? 0) - (scores[a] ?? 0) || (tally.lots[b] ?? 0) - (tally.lots[a] ?? 0) || tally.compareKeys(a, b);
  const { limit, offset } = windowOf(query);
  // A company that is asked for is shown even without lots, and so without a slot.
  const page = pageInOrder(company && listed.length === 0 ? [-1] : listed, bestFirst, offset, limit).map((slot) => {
    const score = scores[slot] ?? UNSCORED;
    const id = company?.id ?? tally.keyOf(slot) ?? '';
    return { id, slot, lots: tally.lots[slot] ?? 0, score: score === UNSCORED ? null : score };
  });
  const ids = textList(
    db,
    page.map(({ id }) => id),
  );
  const companies = await db.selectFrom('companies').select(['id', 'name', 'place']).where('id', 'in', ids).execute();
  const refs = new Map(companies.map((each) => [each.id, refOf(each)]));
  const rows = page.flatMap(({ id, lots: counted, score, slot }): Assessment | [] => {
    const ref = refs.get(id);
    if (!ref) return [];
    return {
      ...{ ...ref, lots: counted, score: score === null ? null : toTenths(score) },
      parts: partsOf(model, slot < 0 ? undefined : measure(slot), score !== null, yearAgo),
      filter: { startDate, region, [`${side}Id`]: id, ...(branches && { branches: 'true' }) },
    };
  });
  return { ...exactPage(query, company ? 1 : listed.length, rows), model };
}

export const assess = rememberedForDay(assessAfresh);
