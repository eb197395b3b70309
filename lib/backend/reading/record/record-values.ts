import { excerpt, lineOf, storable } from '@/lib/backend/formats/tables/cell-text';
import { isPlaceholder, splitNames } from '@/lib/backend/reading/extract/values/placeholders';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import type { IntentionItem } from '@/lib/contract/facts';
import type { Fen } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';
import { parseMonth, parseStatedTime } from '@/lib/domain/parse-time';
import type { StatedTime } from '@/lib/domain/time';
import type { MessageKey, Wording } from '@/messages';
import { isTooSmallForYuan } from './small-sums';

const LONGEST_LINE = 300;
const LONGEST_URL = 4000;
/** What Excel leaves of a long number. Many different ones come out alike. */
const ROUNDED = /^\d(?:\.\d+)?E\+\d+$/i;

export function isBlank(value: unknown): boolean {
  if (typeof value !== 'string') return value == null;
  return lineOf(value.slice(0, 1)) === null && lineOf(value.slice(0, LONGEST_URL)) === null;
}

export function timeOf(value: unknown): StatedTime | null {
  const time = parseStatedTime(lineOf(value) ?? '');
  return time && time >= '1990' && time < '2100' ? time : null;
}

/** Reads a row's optional values. A bad one becomes null and leaves a warning. */
export class RowValues {
  constructor(
    private readonly row: NoticeRow,
    readonly warnings: Wording[] = [],
    private readonly prefix = '',
  ) {}

  line(field: string): string | null {
    return this.read(field, 'record.badText', (line) =>
      line.length > LONGEST_LINE || isPlaceholder(line) || ROUNDED.test(line) ? null : line,
    );
  }

  name(field: string): string | null {
    return this.read(field, 'record.badName', nameOf);
  }

  names(field: string): string[] {
    const given = [this.row[field]]
      .flat()
      .map(nameWithin)
      .filter((value) => !isBlank(value));
    const parts = given.flatMap((value): unknown[] => (typeof value === 'string' ? splitNames(value) : [value]));
    return [...new Set(parts.flatMap((part) => this.within({ [field]: part }, '').name(field) ?? []))];
  }

  url(field: string): string | null {
    return this.read(field, 'record.badUrl', (line) =>
      line.length <= LONGEST_URL && /^https?:\/\//i.test(line) && URL.canParse(line) ? line : null,
    );
  }

  time(field: string): StatedTime | null {
    return this.read(field, 'record.badTime', timeOf);
  }

  money(field: string): Fen | null {
    const sum = this.read(field, 'record.badSum', (line) => {
      const parsed = parseMoney(line);
      return parsed?.fen ? { ...parsed, line } : null;
    });
    if (!sum || sum.unitGiven) return sum?.fen ?? null;
    const isDoubtful = isTooSmallForYuan(sum.fen, sum.line, lineOf(this.row.title ?? this.row.name) ?? '');
    this.warn(isDoubtful ? 'record.sumTooSmall' : 'record.sumWithoutUnit', field);
    return isDoubtful ? null : sum.fen;
  }

  body(field: string): string | null {
    const value = this.row[field];
    if (typeof value === 'string') return /\S/.test(value) ? storable(value) : null;
    return this.read(field, 'record.badText', (line) => line);
  }

  items(field: string): IntentionItem[] {
    const given = [this.row[field]].flat().filter((value) => !isBlank(value));
    return given.flatMap((item) => {
      const values = this.within(typeof item === 'object' ? (item as NoticeRow) : {}, `${field}.`);
      const name = lineOf(values.row.name);
      if (name === null) {
        this.warn('record.badItem', field);
        return [];
      }
      const expectedMonth = values.read('expectedMonth', 'record.badTime', parseMonth);
      return { name, budget: values.money('budget'), need: values.body('need')?.trim() ?? null, expectedMonth };
    });
  }

  private within(row: NoticeRow, prefix: string): RowValues {
    return new RowValues(row, this.warnings, prefix);
  }

  private read<Value>(field: string, complaint: MessageKey, parse: (line: string) => Value | null): Value | null {
    if (isBlank(this.row[field])) return null;
    const line = lineOf(this.row[field]);
    const value = line === null ? null : parse(line);
    if (value === null) this.warn(complaint, field);
    return value;
  }

  private warn(key: MessageKey, field: string): void {
    this.warnings.push({ key, values: { field: this.prefix + field, value: excerpt(this.row[field]) } });
  }
}

/** Services give a winner as an object, with its key and its contacts. */
function nameWithin(value: unknown): unknown {
  const { winner, name } = (value ?? {}) as NoticeRow;
  return winner ?? name ?? value;
}

function nameOf(line: string): string | null {
  return line.length < 2 || line.length > LONGEST_LINE || isPlaceholder(line) || !/\p{L}/u.test(line) ? null : line;
}
