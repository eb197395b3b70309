// A million strings cost the heap several times their size, and every full collection visits each. These cost neither.

const GROWTH = 1.5;

/** The same numbers, with room for at least so many. */
export function withRoom(numbers: Int32Array, size: number): Int32Array {
  if (size <= numbers.length) return numbers;
  const larger = new Int32Array(Math.ceil(GROWTH * size));
  larger.set(numbers);
  return larger;
}

/** Texts end to end. Nothing is ever written over, so several lists can share it. */
class Pool {
  units: Uint16Array;
  private bytes: Buffer;
  private used = 0;

  constructor(room = 0) {
    this.units = new Uint16Array(room);
    this.bytes = Buffer.from(this.units.buffer);
  }

  /** Gives where the text starts. */
  add(text: string): number {
    const start = this.used;
    this.used += text.length;
    if (this.used > this.units.length) {
      const former = this.units;
      (this.units = new Uint16Array(Math.ceil(GROWTH * this.used))).set(former);
      this.bytes = Buffer.from(this.units.buffer);
    }
    this.bytes.write(text, 2 * start, 'utf16le');
    return start;
  }

  /** A pool of these spans alone. It notes in `moved` where each then stands. */
  rearranged(spans: Int32Array, moved: Int32Array): Pool {
    const pool = new Pool(this.units.length);
    for (let at = 0; at + 1 < spans.length; at += 2) {
      pool.units.set(this.units.subarray(spans[at], spans[at + 1]), (moved[at] = pool.used));
      moved[at + 1] = pool.used += (spans[at + 1] ?? 0) - (spans[at] ?? 0);
    }
    return pool;
  }

  slice(start: number, end: number): string {
    return this.bytes.toString('utf16le', 2 * start, 2 * end);
  }
}

/** Texts by number, outside the heap. One that was never set is empty. */
export class PackedTexts {
  length = 0;
  private pool = new Pool();
  /** A start and an end for each. */
  private spans: Int32Array = new Int32Array();

  copy(): PackedTexts {
    const copy = new PackedTexts();
    [copy.length, copy.pool, copy.spans] = [this.length, this.pool, this.spans.slice()];
    return copy;
  }

  /** The same texts in the order of their numbers, which makes going through them several times as fast. */
  inOrder(): PackedTexts {
    const ordered = new PackedTexts();
    [ordered.length, ordered.spans] = [this.length, new Int32Array(this.spans.length)];
    ordered.pool = this.pool.rearranged(this.spans, ordered.spans);
    return ordered;
  }

  set(number: number, text: string): void {
    this.length = Math.max(this.length, number + 1);
    this.spans = withRoom(this.spans, 2 * this.length);
    if (this.is(number, text)) return;
    const start = this.pool.add(text);
    this.spans[2 * number] = start;
    this.spans[2 * number + 1] = start + text.length;
  }

  at(number: number): string {
    return this.pool.slice(this.spans[2 * number] ?? 0, this.spans[2 * number + 1] ?? 0);
  }

  lengthOf(number: number): number {
    return (this.spans[2 * number + 1] ?? 0) - (this.spans[2 * number] ?? 0);
  }

  is(number: number, text: string): boolean {
    return this.lengthOf(number) === text.length && this.indexOf(number, text) === 0;
  }

  /** As a string's. */
  indexOf(number: number, part: string, from = 0): number {
    if (!part) return from;
    const { units } = this.pool;
    const start = this.spans[2 * number] ?? 0;
    const last = (this.spans[2 * number + 1] ?? 0) - part.length;
    const first = part.charCodeAt(0);
    for (let at = start + from; at <= last; at++) {
      if (units[at] !== first) continue;
      let same = 1;
      while (same < part.length && units[at + same] === part.charCodeAt(same)) same++;
      if (same === part.length) return at - start;
    }
    return -1;
  }

  /** In the order of `byText`. */
  compare(a: number, b: number): number {
    const { units } = this.pool;
    const one = this.spans[2 * a] ?? 0;
    const other = this.spans[2 * b] ?? 0;
    const shared = Math.min(this.lengthOf(a), this.lengthOf(b));
    for (let at = 0; at < shared; at++) {
      const difference = (units[one + at] ?? 0) - (units[other + at] ?? 0);
      if (difference !== 0) return difference;
    }
    return this.lengthOf(a) - this.lengthOf(b);
  }
}
