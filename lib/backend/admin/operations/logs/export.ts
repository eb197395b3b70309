import { sql, type SelectQueryBuilder } from 'kysely';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { sheetDownload, type SheetColumn } from '@/lib/backend/formats/sheet-writer';
import type { ActorContext } from '@/lib/backend/access/handler';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { LogFilters, OperationEntry, SignInEntry } from '@/lib/contract/logs';
import { formatSecond } from '@/lib/domain/time';
import { operationEntry, selectOperations, selectSignIns, signInEntry } from './entries';

const ROWS_A_STEP = 1000;

/** Every row of a query that is ordered by falling id. */
async function* allRows<Table extends keyof Schema, Row extends { id: number }, Entry>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  convert: (row: Row) => Entry,
): AsyncGenerator<Entry> {
  let below = Number.MAX_SAFE_INTEGER;
  for (let isFull = true; isFull;) {
    const rows = (await query
      .where(sql<boolean>`id < ${below}`)
      .limit(ROWS_A_STEP)
      .execute()) as Row[];
    yield* rows.map(convert);
    below = rows.at(-1)?.id ?? 0;
    isFull = rows.length === ROWS_A_STEP;
  }
}

function sharedColumns(t: Translate): SheetColumn<SignInEntry | OperationEntry>[] {
  return [
    { header: t('logs.time'), width: 20, value: (row) => formatSecond(row.createdAt) },
    { header: t('logs.user'), value: (row) => row.userName },
    { header: t('logs.address'), width: 18, value: (row) => row.address },
    { header: t('logs.outcome'), width: 24, value: (row) => row.problem ?? t('logs.success') },
  ];
}

export function exportSignIns(context: ActorContext, filters: LogFilters): Response {
  const { t } = context;
  return sheetDownload<SignInEntry>({
    name: t('logs.signIns'),
    rows: allRows(selectSignIns(context, filters), (row) => signInEntry(row, t)),
    columns: [
      ...sharedColumns(t),
      { header: t('logs.event'), value: (row) => t(`logs.events.${row.event}`) },
      { header: t('logs.phone'), value: (row) => row.phone },
      { header: t('logs.device'), width: 24, value: (row) => row.device },
    ],
  });
}

export function exportOperations(context: ActorContext, filters: LogFilters): Response {
  const { t } = context;
  const changesOf = ({ changes }: OperationEntry): string =>
    changes.map(({ field, before, after }) => `${field}: ${before ?? '—'} → ${after ?? '—'}`).join('\n');
  return sheetDownload<OperationEntry>({
    name: t('logs.operations'),
    rows: allRows(selectOperations(context, filters), (row) => operationEntry(row, t)),
    columns: [
      ...sharedColumns(t),
      { header: t('logs.action'), width: 20, value: (row) => row.action },
      { header: t('logs.subject'), width: 24, value: (row) => row.subject },
      { header: t('logs.changes'), width: 50, value: changesOf },
      { header: t('logs.route'), width: 36, value: (row) => row.route },
      { header: t('logs.input'), width: 50, value: (row) => row.input },
    ],
  });
}
