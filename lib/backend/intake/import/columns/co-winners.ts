import { lineOf } from '@/lib/backend/formats/tables/cell-text';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { toYuan } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';
import type { SourceRow } from '@/lib/backend/formats/tables/source-row';
import { isBlank } from '@/lib/backend/reading/record/record-values';
import type { Column } from './mapping';

const MOST_WINNERS = 200;

/**
 * Exports give each winner of a notice a row of its own. Those rows share an address, so each would replace the one
 * before it. This joins them into the first.
 */
export async function* joinCoWinners(
  rows: AsyncIterable<SourceRow>,
  columnsOf: (headers: string[]) => Column[],
): AsyncGenerator<SourceRow> {
  let held: SourceRow | undefined;
  for await (const row of rows) {
    if (held && isCoWinner(held, row, columnsOf)) held.coWinners = [...(held.coWinners ?? []), row.values];
    else {
      if (held) yield held;
      held = row;
    }
  }
  if (held) yield held;
}

/** Sums that differ are shares, and add up. One sum on every row may be a share or the total, so it is left out. */
export function jointAward(rows: NoticeRow[]): NoticeRow {
  const sums = rows.map(({ awardAmount }) => parseMoney(lineOf(awardAmount) ?? '')?.fen ?? 0);
  const areShares = sums.every(Boolean) && new Set(sums).size > 1;
  return {
    winners: rows.map(({ winners }) => winners),
    awardAmount: areShares ? `${toYuan(sums.reduce((total, sum) => total + sum))}元` : undefined,
    awardAmountsGiven: rows.map(({ awardAmount }) => awardAmount ?? null),
  };
}

function isCoWinner(first: SourceRow, row: SourceRow, columnsOf: (headers: string[]) => Column[]): boolean {
  if (!row.fromSheet || row.fault || first.fault || row.part !== first.part) return false;
  const columns = columnsOf(Object.keys(row.values));
  const valuesIn = (field: Column['field']): unknown[] => {
    const name = columns.find((column) => column.field === field)?.name;
    return name === undefined || isBlank(row.values[name]) ? [] : [first.values[name], row.values[name]];
  };
  const isSame = (field: Column['field']): boolean => new Set(valuesIn(field)).size === 1;
  const isOneNotice = isSame('title') && isSame('publishedAt') && (isSame('url') || isSame('id'));
  return isOneNotice && new Set(valuesIn('winners')).size === 2 && (first.coWinners?.length ?? 0) < MOST_WINNERS;
}
