import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Group, Measure, Totals } from '@/lib/contract/ledger-query';
import type { Block, ChartBlock, TableBlock, Words } from '@/lib/contract/report-document';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { noteOf, unitOf, valueOf } from '@/lib/domain/ledger-figures';
import { formatWan, fromWan, scaled, type Fen } from '@/lib/domain/money';
import type { Scope } from '../scope';

export type Figures = Pick<Totals, 'lots' | 'amount'>;

export const DASH = '—';

const YI = fromWan(10_000);

export const countText = (count: number): string => count.toLocaleString('en-US');

export const wanText = (fen: Fen | null): string => (fen === null ? DASH : formatWan(fen));

export const figureText = (figures: Figures, measure: Measure): string =>
  measure === 'lots' ? countText(figures.lots) : wanText(figures.amount);

/** For a sentence: with its unit, and in 亿元 where that reads better. */
export function moneyText(t: Translate, fen: Fen): string {
  const values = { wan: formatWan(fen), yi: formatWan(fen / 10_000) };
  return t(fen >= YI ? 'reports.yi' : 'reports.wan', values);
}

/** For a tile: a sum in the unit that reads best. */
export function moneyTile(t: Translate, fen: Fen | null): { value: string | null; unit: string } {
  const { sum, unit } = scaled(fen ?? 0);
  return { value: fen === null ? null : sum, unit: t(unit === 'yi' ? 'reports.unitYi' : 'statistics.units.amount') };
}

/** A small part never reads as none. */
export function percentText(part: number): string {
  if (part > 0 && part < 0.0005) return '<0.1%';
  return part.toLocaleString('en-US', { style: 'percent', minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

export const shareText = (part: number | null, whole: number | null): string =>
  part === null || !whole ? DASH : percentText(part / whole);

export const paragraph = (...sentences: (Words | false | null | undefined)[]): Block => ({
  kind: 'text',
  sentences: sentences.filter((sentence) => !!sentence),
});

export const aside = (text: string, href?: string): Block => ({ kind: 'aside', sentences: [{ text, href }] });

type Look = TableBlock['columns'][number]['look'];

export function table(label: string, columns: [header: string, look: Look][], rows: Words[][]): Block[] {
  if (rows.length === 0) return [];
  return [{ kind: 'table', label, columns: columns.map(([header, look]) => ({ header, look })), rows }];
}

export function chartOf(
  { t, filter, measure }: Scope,
  kind: ChartBlock['kind'],
  label: string,
  groups: (Group & { tick?: string })[],
): Block[] {
  if (groups.length === 0) return [];
  const points = groups.map((group) => ({
    label: group.name,
    tick: group.tick,
    values: [valueOf(group, measure)],
    href: tenderDetailAddress(filter, group.narrowing),
    note: noteOf(t, group, measure),
  }));
  return [{ kind, label, ...unitOf(t, measure), points }];
}

/** The first of the groups with the greatest figure, unless none has any. */
export function greatest<Each extends Figures>(groups: Each[], measure: Measure): Each | undefined {
  const most = Math.max(...groups.map((group) => group[measure] ?? 0));
  return most > 0 ? groups.find((group) => group[measure] === most) : undefined;
}
