import {
  AlignmentType,
  BorderStyle,
  ExternalHyperlink,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  VerticalAlignTable,
  WidthType,
  type IRunOptions,
} from 'docx';
import { ChartRun } from 'docx/charts';
import type { Block, ChartBlock, TableBlock, Words } from '@/lib/contract/report-document';
import { COLOURS, FONT, PAGE_TEXT_WIDTH, plain } from './look';

export type Linker = (path: string) => string;

const CHART_WIDTH = 600;
const RULE = { style: BorderStyle.SINGLE, size: 4, color: COLOURS.rule };
const NO_RULE = { style: BorderStyle.NONE };

function run({ text, href }: Words, link: Linker, look: IRunOptions = {}): TextRun | ExternalHyperlink {
  const words = new TextRun({ text: plain(text), ...look, ...(href && { color: COLOURS.link }) });
  return href ? new ExternalHyperlink({ link: link(href), children: [words] }) : words;
}

const spaced = (parts: Words[], gap: (before: Words) => string, link: Linker): (TextRun | ExternalHyperlink)[] =>
  parts.flatMap((part) => [run(part, link), new TextRun(gap(part))]);

/** Figures get what their longest needs, and names share the rest. */
function widthsOf({ columns, rows }: TableBlock): number[] {
  const breadth = (text: string): number => text.replace(/[^ -~]/g, '..').length * 100 + 260;
  const fixed = columns.map(({ header, look }, at) =>
    look === 'name' ? 0 : Math.min(1500, Math.max(breadth(header), ...rows.map((row) => breadth(row[at]?.text ?? '')))),
  );
  const names = fixed.filter((width) => width === 0).length;
  const rest = Math.max(1200, (PAGE_TEXT_WIDTH - fixed.reduce((sum, width) => sum + width, 0)) / Math.max(names, 1));
  const widths = fixed.map((width) => width || rest);
  const scale = PAGE_TEXT_WIDTH / widths.reduce((sum, width) => sum + width, 0);
  return widths.map((width) => Math.floor(width * scale));
}

function tableOf(block: TableBlock, link: Linker): (Table | Paragraph)[] {
  const { columns, rows } = block;
  const columnWidths = widthsOf(block);
  const rowOf = (cells: Words[], isHeader = false): TableRow =>
    new TableRow({
      ...{ tableHeader: isHeader || undefined, cantSplit: true },
      children: cells.map((cell, at) => {
        const alignment = columns[at]?.look === 'figure' ? AlignmentType.RIGHT : AlignmentType.LEFT;
        return new TableCell({
          width: { size: columnWidths[at] ?? 0, type: WidthType.DXA },
          verticalAlign: VerticalAlignTable.CENTER,
          shading: isHeader ? { fill: COLOURS.header } : undefined,
          children: [
            new Paragraph({
              style: 'Cell',
              alignment,
              keepNext: isHeader,
              children: [run(cell, link, { bold: isHeader })],
            }),
          ],
        });
      }),
    });
  const table = new Table({
    ...{ columnWidths, layout: TableLayoutType.FIXED, width: { size: PAGE_TEXT_WIDTH, type: WidthType.DXA } },
    margins: { top: 50, bottom: 50, left: 80, right: 80 },
    borders: {
      top: RULE,
      bottom: RULE,
      insideHorizontal: RULE,
      left: NO_RULE,
      right: NO_RULE,
      insideVertical: NO_RULE,
    },
    rows: [
      rowOf(
        columns.map(({ header }) => ({ text: header })),
        true,
      ),
      ...rows.map((row) => rowOf(row)),
    ],
  });
  return [table, new Paragraph({ style: 'Cell' })];
}

/** Word's own chart, which the reader can restyle or paste into slides. */
function chartOf({ kind, label, unit, series, points }: ChartBlock): Paragraph[] {
  if (!points.some(({ values }) => values.some(Boolean))) return [];
  const isRanking = kind === 'ranking';
  const most = Math.max(...points.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const numberFormat =
    points.every(({ values }) => values.every((value) => Number.isInteger(value ?? 0))) || most >= 100
      ? '#,##0'
      : '#,##0.00';
  const chart = new ChartRun({
    type: isRanking ? 'bar' : 'column',
    title: { text: plain(`${label} (${unit})`), font: { size: 10, bold: false } },
    font: { name: FONT },
    categories: points.map(({ label: name, tick }) => plain(tick ?? name)),
    series: series.map((name, at) => ({
      name: plain(name),
      values: points.map(({ values }) => values[at] ?? null),
      color: COLOURS.series[at % COLOURS.series.length],
    })),
    ...(kind === 'stacked' ? { stacking: 'stacked', legend: { position: 'bottom' } } : { legend: false }),
    ...(kind !== 'stacked' && points.length <= 14 && { dataLabels: { value: true, numberFormat, font: { size: 8 } } }),
    gapWidth: 60,
    categoryAxis: { reverseOrder: isRanking, font: { size: 8 } },
    valueAxis: {
      numberFormat,
      minimum: 0,
      visible: !isRanking,
      gridlines: !isRanking,
      font: { size: 8 },
      ...(unit === '%' && { maximum: 100 }),
    },
    transformation: { width: CHART_WIDTH, height: isRanking ? 60 + 22 * points.length : 240 },
  });
  return [new Paragraph({ style: 'Figure', children: [chart] })];
}

export function wordBlock(block: Block, link: Linker): (Paragraph | Table)[] {
  switch (block.kind) {
    case 'text':
    case 'aside': {
      const children = spaced(block.sentences, ({ text }) => (text.endsWith('.') ? ' ' : ''), link);
      return [new Paragraph({ style: block.kind === 'text' ? 'Body' : 'Aside', children })];
    }
    case 'chips':
      return [new Paragraph({ style: 'Body', children: spaced(block.chips, () => '\u3000', link) })];
    case 'tiles': {
      const columns = block.tiles.map(({ label }) => ({ header: label, look: 'name' as const }));
      const cells = block.tiles.map(({ value, unit = '', href }) =>
        value === null ? { text: '—' } : { text: `${value} ${unit}`, href },
      );
      return tableOf({ kind: 'table', label: '', columns, rows: [cells] }, link);
    }
    case 'table':
      return tableOf(block, link);
    // The table after the tiles has the same figures.
    case 'regions':
      return [];
    default:
      return chartOf(block);
  }
}
