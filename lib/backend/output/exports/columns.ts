import type { MakingContext } from '@/lib/backend/output/orders/maker';
import { INDUSTRIES } from '@/lib/domain/industries';
import { inWan, type Fen } from '@/lib/domain/money';
import { regionPath } from '@/lib/domain/regions';
import type { MessageKey } from '@/messages';
import type { ExportColumn } from './list-export';
import type { CellValue } from '@/lib/backend/formats/sheet-writer/types';

// The columns that several exports share.

type Look<Row> = Partial<ExportColumn<Row>>;
type HeaderName = MessageKey extends infer Key ? (Key extends `exports.headers.${infer Name}` ? Name : never) : never;

export const SUM = { kind: 'money', width: 18 } as const;
export const TIME = { kind: 'time' } as const;
export const NAME = { width: 34 };

/** A column whose header is `exports.headers.KEY`. */
export function column<Row>(
  key: HeaderName,
  value: ExportColumn<Row>['value'],
  look: Look<Row> = {},
): ExportColumn<Row> {
  return { key, header: `exports.headers.${key}`, value, ...look };
}

/** The same, where the reader expects a sum. */
export function inWanOrUndisclosed(fen: Fen | null, { t }: MakingContext): CellValue {
  return inWan(fen) ?? t('exports.undisclosed');
}

export function joined(texts: (string | null | undefined)[]): string {
  return [...new Set(texts)].filter(Boolean).join('；');
}

export function yesOrNo(answer: boolean | null, { t }: MakingContext): CellValue {
  return answer === null ? null : t(answer ? 'exports.yes' : 'exports.no');
}

/** Three columns, so that each can be filtered and pivoted on. */
export function regionColumns<Row extends { region: string | null }>(): ExportColumn<Row>[] {
  return (['province', 'city', 'county'] as const).map((level, depth) =>
    column<Row>(
      level,
      ({ region }) => regionPath(region ?? '').find(({ code }) => code.length === 2 * (depth + 1))?.name,
      {
        width: 11,
      },
    ),
  );
}

export function industryColumn<Row extends { industry: string | null }>(): ExportColumn<Row> {
  const value = ({ industry }: Row, { t }: MakingContext): CellValue => {
    const known = INDUSTRIES.find((code) => code === industry);
    return known && t(`industries.${known}`);
  };
  return column('industry', value, { width: 14 });
}

/** It shows the address itself, which is all that a CSV file can hold. */
export function deepLinkColumn<Row>(pathOf: (row: Row) => string): ExportColumn<Row> {
  const address = (row: Row, { link }: MakingContext): string => link(pathOf(row));
  return column('link', address, { link: address, width: 30 });
}
