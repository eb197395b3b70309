import {
  column,
  deepLinkColumn,
  industryColumn,
  inWanOrUndisclosed,
  joined,
  NAME,
  regionColumns,
  SUM,
  TIME,
} from '@/lib/backend/output/exports/columns';
import type { ExportColumn } from '@/lib/backend/output/exports/list-export';
import { exportedKey } from '@/lib/backend/records/notices/exported';
import type { Facts } from '@/lib/contract/facts';
import { toYuan, inWan } from '@/lib/domain/money';
import type { CellValue } from '@/lib/backend/formats/sheet-writer/types';
import type { MakingContext } from '@/lib/backend/output/orders/maker';
import type { CountedSum } from './counted';
import { otherFactColumns } from './fact-columns';
import type { ExportedNotice } from './load';
import { customerColumns } from '@/lib/backend/output/exports/customers';
import { pursuitColumns } from '@/lib/backend/output/exports/pursuits';

const EXTRA = { extra: true } as const;

/** `isExpected` tells whether a notice of this kind should have stated the sum. */
function sumCell(sum: CountedSum = null, isExpected: boolean, context: MakingContext): CellValue {
  if (sum === 'elsewhere') return context.t('exports.countedElsewhere');
  return isExpected ? inWanOrUndisclosed(sum, context) : inWan(sum);
}

function runnersUp({ bidders, winners }: Facts): string {
  return joined(bidders.flatMap(({ name, rank }) => (rank !== null && !winners.includes(name) ? name : [])));
}

function contactOf({ contacts }: Facts, wanted: Facts['contacts'][number]['role']): string {
  return joined(contacts.map(({ role, name, phone }) => (role === wanted ? [name, phone].join(' ').trim() : null)));
}

/** As the import format has them. */
function itemsOf({ items }: Facts): string | null {
  const written = items.map((item) => ({ ...item, budget: item.budget && `${toYuan(item.budget)}元` }));
  return items.length > 0 ? JSON.stringify(written) : null;
}

const LEADING: ExportColumn<ExportedNotice>[] = [
  column('title', ({ title }) => title, { width: 60 }),
  column('type', ({ type }, { t }) => type && t(`noticeTypes.${type}`), { width: 13 }),
  column('publishedAt', ({ publishedAt }) => publishedAt, TIME),
  ...regionColumns<ExportedNotice>(),
  column('projectName', ({ facts }) => facts.projectName, { width: 40, ...EXTRA }),
  column('projectNo', ({ projectNo }) => projectNo, { width: 24 }),
  column('buyer', ({ buyer }) => buyer, NAME),
  industryColumn(),
  column('agency', ({ agency }) => agency, NAME),
  column('budget', ({ countedBudget, winners }, context) => sumCell(countedBudget, winners === '[]', context), SUM),
  column('winners', ({ facts }) => joined(facts.winners), NAME),
  column('awardAmount', ({ countedAward, winners }, context) => sumCell(countedAward, winners !== '[]', context), SUM),
  column('operator', ({ operators }) => joined(operators), { width: 20 }),
  column('runnersUp', ({ facts }) => runnersUp(facts), NAME),
  column('productLines', ({ productLines }) => joined(productLines)),
  column('documentDeadline', ({ documentDeadline }) => documentDeadline, { ...TIME, width: 20 }),
  column('bidDeadline', ({ bidDeadline }) => bidDeadline, TIME),
  column('openingTime', ({ facts }) => facts.openingTime, TIME),
  column('servicePeriod', ({ facts }) => facts.servicePeriod),
  column('serviceEnd', ({ facts }) => facts.serviceEnd, { ...TIME, ...EXTRA }),
  column('contractDate', ({ facts }) => facts.contractDate, { ...TIME, ...EXTRA }),
  column('projectState', ({ projectState }, { t }) => projectState && t(`project.states.${projectState}`), {
    width: 14,
    ...EXTRA,
  }),
];

const CLOSING: ExportColumn<ExportedNotice>[] = [
  column(
    'products',
    ({ facts }) =>
      joined(facts.products.map(({ name, brand, model }) => [name, brand, model].filter(Boolean).join(' '))),
    { width: 40, ...EXTRA },
  ),
  column('buyerContact', ({ facts }) => contactOf(facts, 'buyer'), { ...NAME, ...EXTRA }),
  column('agencyContact', ({ facts }) => contactOf(facts, 'agency'), { ...NAME, ...EXTRA }),
  ...customerColumns(),
  ...pursuitColumns(),
  deepLinkColumn(({ id }) => `/bidsDetails/${id}`),
  column('url', ({ url }) => url, { link: ({ url }) => url, width: 30 }),
  column('source', ({ source }) => source),
  column('items', ({ facts }) => itemsOf(facts), { width: 40, ...EXTRA }),
  column('text', ({ text }) => text, { width: 60, ...EXTRA }),
  column('id', ({ id }) => exportedKey(id), { width: 25, always: true }),
];

/** The importer knows these headers, so that a file can be imported again. */
export const noticeColumns = [...LEADING, ...otherFactColumns(LEADING), ...CLOSING];
