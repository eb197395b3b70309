import type { SheetColumn } from '@/lib/backend/formats/sheet-writer';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import type { Namer } from '@/lib/backend/analysis/statistics/names';
import type { Candidate, Question, SheetPreview } from '@/lib/contract/ecosystem';
import { toYuan } from '@/lib/domain/money';
import { rankSuppliers } from './ranking';

const MOST_EXPORTED = 1000;
const PREVIEWED = 30;

interface RankingSheet {
  name: string;
  columns: SheetColumn<Candidate>[];
  rows: Candidate[];
  totalRows: number;
}

export async function rankingSheet(
  context: Reader & Namer,
  question: Question,
  pageSize = MOST_EXPORTED,
): Promise<RankingSheet> {
  const { db, t } = context;
  const { rows, totalRows, startDate } = await rankSuppliers(context, { ...question, pageSize });
  const groups = await db.selectFrom('operatorGroups').select(['id', 'name']).orderBy('position').execute();
  const count = (header: string, value: (row: Candidate) => number | undefined): SheetColumn<Candidate> => ({
    header,
    kind: 'number',
    width: 14,
    value,
  });
  const tiesTo = (operatorId: string, { operators }: Candidate): string =>
    operators
      .filter((tie) => tie.operatorId === operatorId)
      .map(({ kind, lots }) => `${t(`ties.withOperator.${kind}`)} ${t('ties.lots', { count: lots })}`)
      .join(' / ');
  const columns: SheetColumn<Candidate>[] = [
    { ...count(t('ecosystem.rank'), ({ rank }) => rank), width: 6 },
    { header: t('ecosystem.company'), width: 36, value: ({ company }) => company.name },
    { ...count(t('ecosystem.score'), ({ score }) => score), width: 8 },
    ...(rows[0]?.parts ?? []).map(({ part }, at) =>
      count(t(`ecosystem.parts.${part}`), ({ parts }) => parts[at]?.lots),
    ),
    {
      ...{ header: t('ecosystem.amount'), kind: 'money', width: 20 },
      value: ({ amount }) => (amount === null ? t('ties.noAmount') : toYuan(amount) / 10_000),
    },
    count(t('ecosystem.uncounted'), ({ unknown, absurd }) => unknown + absurd),
    { header: t('ecosystem.latest'), width: 56, value: ({ latest }) => latest?.title },
    { header: t('statistics.lots.day'), kind: 'time', width: 12, value: ({ latest }) => latest?.day },
    { header: t('ecosystem.ownGroup'), width: 12, value: ({ company }) => company.operatorName },
    ...groups.map(({ id, name }) => ({ header: name, width: 22, value: (row: Candidate) => tiesTo(id, row) || null })),
  ];
  return { name: t('ecosystem.sheetName', { startDate }), columns, rows, totalRows };
}

/** Made from the export's own columns, so that the file holds what was shown. */
export async function previewSheet(context: Reader & Namer, question: Question): Promise<SheetPreview> {
  const { name, columns, rows, totalRows } = await rankingSheet(context, question, PREVIEWED);
  return {
    ...{ name, totalRows },
    columns: columns.map(({ header, kind = 'text' }) => ({ header, kind })),
    rows: rows.map((row) => columns.map(({ value }) => value(row) ?? null)),
    exportedRows: Math.min(totalRows, MOST_EXPORTED),
  };
}
