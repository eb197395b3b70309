import { sheetColumns } from '@/lib/backend/output/exports/list-export';
import { writeXlsx, type SheetSpec } from '@/lib/backend/formats/sheet-writer';
import type { Maker } from '@/lib/backend/output/orders/maker';
import type { PartyQuery } from '@/lib/contract/portraits';
import { partyColumns, partyQuery, rankedParties, type RankedParty } from './parties';
import { subjectOf } from './subject';

/** A workbook of a filter's ten largest buyers and ten largest winners. */
export const topTenReport: Maker<PartyQuery> = {
  query: partyQuery,
  formats: ['xlsx'],
  subject: subjectOf,
  async *write({ query }, context) {
    const sheetOf = async (side: PartyQuery['side']): Promise<SheetSpec<RankedParty>> => ({
      name: context.t(`exports.topTen.${side}`),
      columns: sheetColumns(partyColumns(side), context),
      rows: (await rankedParties({ ...query, side, pageNo: 1, pageSize: 10 }, context)).rows,
    });
    yield* writeXlsx<[RankedParty, RankedParty]>(await sheetOf('buyer'), await sheetOf('winner'));
  },
};
