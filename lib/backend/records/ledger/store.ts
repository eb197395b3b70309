import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { noteChanges } from '@/lib/backend/platform/store/mirror';
import type { LedgerRow } from './rows';

type Month = Schema['ledgerMonths'];

const CELL = ['productLine', 'month', 'region', 'industry', 'sample'] as const;
const FIGURES = ['lots', 'amount', 'unknown', 'absurd'] as const;

/** Replaces these projects' rows, and moves the monthly totals by the difference. */
export async function replaceInLedger(tx: Db, projectIds: string[], rows: LedgerRow[]): Promise<void> {
  const changes = new Map<string, Month>();
  const days = rows.map(({ day }) => day);
  for (const ids of inSlices(projectIds)) {
    const old = await tx.deleteFrom('ledger').where('projectId', 'in', ids).returningAll().execute();
    tally(changes, old, -1);
    for (const { day } of old) days.push(day);
  }
  for (const some of inSlices(rows)) await tx.insertInto('ledger').values(some).execute();
  await noteChanges(tx, 'ledger', days);
  tally(changes, rows, 1);
  await addToMonths(tx, [...changes.values()]);
}

/** Sums one month (`YYYY-MM`) afresh from the ledger. */
export async function recountMonth(tx: Db, month: string): Promise<void> {
  const totals = new Map<string, Month>();
  const rows = await tx
    .selectFrom('ledger')
    .select(['day', 'region', 'industry', 'productLines', 'sample', 'amount', 'absurdAmount'])
    .where('day', '>=', `${month}-01`)
    .where('day', '<=', `${month}-31`)
    .execute();
  tally(totals, rows, 1);
  await tx.deleteFrom('ledgerMonths').where('month', '=', month).execute();
  await addToMonths(tx, [...totals.values()]);
}

type Counted = Pick<LedgerRow, 'day' | 'region' | 'industry' | 'productLines' | 'sample' | 'amount' | 'absurdAmount'>;

function tally(months: Map<string, Month>, rows: Counted[], sign: 1 | -1): void {
  for (const { day, region, industry, productLines, sample, amount, absurdAmount } of rows) {
    for (const productLine of ['', ...fromJson(productLines)]) {
      const cell = { productLine, month: day.slice(0, 7), region: region ?? '', industry: industry ?? '', sample };
      const key = JSON.stringify(cell);
      const totals = months.get(key) ?? { ...cell, lots: 0, amount: 0, unknown: 0, absurd: 0 };
      totals.lots += sign;
      if (amount !== null) totals.amount += sign * amount;
      else totals[absurdAmount === null ? 'unknown' : 'absurd'] += sign;
      months.set(key, totals);
    }
  }
}

async function addToMonths(tx: Db, changes: Month[]): Promise<void> {
  for (const some of inSlices(changes.filter((change) => FIGURES.some((figure) => change[figure] !== 0)))) {
    await tx
      .insertInto('ledgerMonths')
      .values(some)
      .onConflict((conflict) =>
        conflict
          .columns(CELL)
          .doUpdateSet((row) =>
            Object.fromEntries(
              FIGURES.map((figure) => [figure, row(`ledgerMonths.${figure}`, '+', row.ref(`excluded.${figure}`))]),
            ),
          ),
      )
      .execute();
    const shrunk = [...new Set(some.flatMap(({ month, lots }) => (lots < 0 ? month : [])))];
    if (shrunk.length > 0)
      await tx.deleteFrom('ledgerMonths').where('month', 'in', shrunk).where('lots', '=', 0).execute();
  }
}
