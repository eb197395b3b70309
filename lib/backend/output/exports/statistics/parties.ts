import { column, deepLinkColumn, inWanOrUndisclosed, SUM, TIME } from '@/lib/backend/output/exports/columns';
import type { ExportColumn } from '@/lib/backend/output/exports/list-export';
import { pagedExport } from '@/lib/backend/output/exports/paged-export';
import type { Maker } from '@/lib/backend/output/orders/maker';
import { pageOfParties } from '@/lib/backend/analysis/statistics/ranking';
import { portraitCalls, type PartyQuery, type PartyRow } from '@/lib/contract/portraits';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { subjectOf } from './subject';

type Side = PartyQuery['side'];

export interface RankedParty extends PartyRow {
  /** The list of the lots that its figures count. */
  lotsAddress: string;
}

const COUNT = { kind: 'number', width: 12 } as const;

export const partyQuery = portraitCalls['POST /workbenches/company/search'].input;

export async function rankedParties(
  query: PartyQuery,
  context: Parameters<typeof pageOfParties>[0],
): Promise<{ rows: RankedParty[]; totalRows: number }> {
  const { rows, totalRows } = await pageOfParties(context, query);
  const { side, companyName, sortField, sortOrder, pageNo, pageSize, page, size, ...filter } = query;
  const withLots = (row: PartyRow): RankedParty => ({
    ...row,
    lotsAddress: tenderDetailAddress(filter, { [`${side}Id`]: row.id }),
  });
  return { totalRows, rows: rows.map(withLots) };
}

export function partyColumns(side: Side): ExportColumn<RankedParty>[] {
  const operator = column<RankedParty>('operator', ({ operatorName }) => operatorName);
  return [
    column('rank', ({ rank }) => rank, { ...COUNT, width: 8 }),
    column(side === 'buyer' ? 'buyer' : 'winners', ({ name }) => name, { width: 44 }),
    ...(side === 'winner' ? [operator] : []),
    column('lots', ({ lots }) => lots, COUNT),
    column('awardAmount', ({ amount }, context) => inWanOrUndisclosed(amount, context), SUM),
    column('unknownLots', ({ unknown }) => unknown, { ...COUNT, width: 20 }),
    column('absurdLots', ({ absurd }) => absurd, { ...COUNT, width: 24 }),
    column('firstDay', ({ firstDay }) => firstDay, { ...TIME, width: 13 }),
    column('lastDay', ({ lastDay }) => lastDay, { ...TIME, width: 13 }),
    deepLinkColumn(({ lotsAddress }) => lotsAddress),
  ];
}

export function partyExport(side: Side): Maker<PartyQuery> {
  return pagedExport({
    query: partyQuery,
    subject: async (query, context) => query.companyName ?? subjectOf(query, context),
    page: (query, context) => rankedParties({ ...query, side }, context),
    columns: partyColumns(side),
  });
}
