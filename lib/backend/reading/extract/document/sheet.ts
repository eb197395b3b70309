import type { Span } from '@/lib/domain/search-text';
import type { Anchored } from '../values/patterns';
import type { Range } from './model';
import { undress } from './undress';

/** Facts are read from this many characters at the start and the end of a body. All of it is searched and shown. */
export const READ_FROM_START = 160_000;
export const READ_FROM_END = 40_000;

/** What stood before a character, weakest first. */
export const Break = { none: 0, blank: 1, line: 2, cell: 3 } as const;

const SPACE = 0x20;
const FULL_WIDTH_QUESTION = 0xff1f;
const FULL_WIDTH_SHIFT = 0xfee0;
const DROPPED = /[\p{Cf}？]|(?<![\w.,])\s+|\s+(?!\w)/gu;

const MAY_DROP = /[^!-~、。\u4e00-\u9fff（），：；]/;
const isWordUnit = (unit: number): boolean =>
  (unit >= 0x30 && unit <= 0x39) || (unit >= 0x41 && unit <= 0x5a) || (unit >= 0x61 && unit <= 0x7a);

const SPLIT_FIGURE =
  /(?<=(?<!\d)2\s)0\s?\d\s?\d\s?年|(?<=(?<!\d)2\s?0\s)\d\s?\d\s?年|(?<=(?<!\d)2\s?0\s?\d\s)\d\s?年|(?<=[年月日午时点:：]\s?\d\s)\d\s?[月日时点分:：]|(?<=\d\s?[:：]\s?\d\s)\d(?![\d.、])/y;

/** Word breaks a figure where its author edited it: `202 6年3月1 6日`. */
function splitsDate(source: string, at: number): boolean {
  SPLIT_FIGURE.lastIndex = at;
  return SPLIT_FIGURE.test(source);
}

/**
 * A text as the rules see it: half-width, and with no blanks except one between two Latin letters or digits.
 * So `采 购 人 ：` is `采购人:`, and a date broken over five lines is whole. Where the blanks stood is kept beside it.
 */
export class Sheet {
  readonly text: string;
  private readonly plain: string;
  private readonly offsets: Uint32Array;
  private readonly breaks: Uint8Array;

  constructor(
    readonly source: string,
    fromStart = READ_FROM_START,
  ) {
    const plain = (this.plain = undress(source));
    const size = Math.min(source.length, fromStart + READ_FROM_END) + 2;
    // One allocation, from the pool if small: making a typed array costs more than filling a short one.
    const memory = Buffer.allocUnsafe(size * 7).fill(0);
    const offsets = new Uint32Array(memory.buffer, memory.byteOffset, size);
    const units = new Uint16Array(memory.buffer, memory.byteOffset + size * 4, size);
    const breaks = new Uint8Array(memory.buffer, memory.byteOffset + size * 6, size);
    let length = 0;
    let pending: number = Break.cell;
    for (let at = 0; at < source.length; at++) {
      if (at === fromStart && source.length - READ_FROM_END > at) {
        at = source.length - READ_FROM_END;
        pending = Break.cell;
      }
      let unit = plain.charCodeAt(at);
      // Most of a text is Chinese characters, which need none of what follows.
      if (unit >= 0x3001 && unit <= 0x9fff) {
        breaks[length] = pending;
        offsets[length] = at;
        units[length++] = unit;
        pending = Break.none;
        continue;
      }
      // A collector that met a blank it could not encode left a question mark.
      if (unit <= SPACE || unit === FULL_WIDTH_QUESTION) {
        const isLine = unit === 0x0a || pending === Break.blank;
        pending = Math.max(pending, unit === 0x09 ? Break.cell : isLine ? Break.line : Break.blank);
        continue;
      }
      if ((unit >= 0x200b && unit <= 0x200f) || unit === 0xfeff) continue;
      if (unit >= 0xff01 && unit <= 0xff5e) unit -= FULL_WIDTH_SHIFT;
      else if (unit === 0x2236 || unit === 0xfe30 || unit === 0xfe55) unit = 0x3a;
      const partsWords = pending !== Break.none && length > 0 && isWordUnit(unit) && isWordUnit(units[length - 1] ?? 0);
      if (partsWords && (pending === Break.cell || !splitsDate(source, at))) {
        breaks[length] = pending;
        offsets[length] = at - 1;
        units[length++] = SPACE;
      }
      breaks[length] = pending;
      offsets[length] = at;
      units[length++] = unit;
      pending = Break.none;
    }
    breaks[length] = Break.cell;
    offsets[length] = source.length;
    this.offsets = offsets;
    this.breaks = breaks;
    this.text = memory.toString('utf16le', size * 4, size * 4 + length * 2);
  }

  breakBefore(at: number): number {
    return this.breaks[at] ?? Break.cell;
  }

  /** Whether a line ended before a place. A run of blanks is as strong a break, but no line end. */
  startsLine(at: number): boolean {
    let from = this.offsets[at] ?? 0;
    while (from > 0 && this.plain.charCodeAt(from - 1) <= SPACE) if (this.source[--from] === '\n') return true;
    return false;
  }

  /** The first place after `from` with a break at least this strong, or `limit`. */
  nextBreak(from: number, strength: number, limit = this.text.length): number {
    const end = Math.min(limit, this.text.length);
    let at = from + 1;
    while (at < end && (this.breaks[at] ?? Break.cell) < strength) at++;
    return Math.min(at, end);
  }

  slice({ start, end }: Range): string {
    return this.text.slice(start, end);
  }

  before(at: number, length: number): string {
    return this.text.slice(Math.max(0, at - length), at);
  }

  /** Matches a sticky pattern at a place, or a global one from it. */
  matchAt(pattern: RegExp, at: number): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.text);
  }

  /** The matches of a global pattern. Unlike `matchAll`, it does not copy the pattern on each call. */
  matches(pattern: Anchored): RegExpExecArray[] {
    const found: RegExpExecArray[] = [];
    const { anchor } = pattern;
    for (let from = 0; ; from = pattern.lastIndex) {
      const next = anchor ? this.matchAt(anchor.pattern, from)?.index : from;
      const match = next === undefined ? null : this.matchAt(pattern, Math.max(from, next - (anchor?.reach ?? 0)));
      if (!match) return found;
      found.push(match);
    }
  }

  /** A stretch in the notice's own characters, on one line. */
  written(range: Range): string {
    const [start, end] = this.spanOf(range);
    const text = this.plain.slice(start, end);
    return (MAY_DROP.test(text) ? text.replace(DROPPED, '').replace(/\s+/g, ' ') : text).toWellFormed();
  }

  /** Where a stretch stands in the source. */
  spanOf({ start, end }: Range): Span {
    const from = this.offsets[start] ?? 0;
    return [from, end > start ? (this.offsets[Math.min(end, this.text.length) - 1] ?? from) + 1 : from];
  }

  /** The stretch that a range of the source became. */
  rangeOf({ start, end }: Range): Range {
    return { start: this.indexOf(start), end: this.indexOf(end) };
  }

  private indexOf(offset: number): number {
    let low = 0;
    let high = this.text.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.offsets[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

export function rangeOfMatch(match: RegExpExecArray): Range {
  return { start: match.index, end: match.index + match[0].length };
}
