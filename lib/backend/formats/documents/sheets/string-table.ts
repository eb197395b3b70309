import { closeSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { newId } from '@/lib/backend/platform/core/ids';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { Unreadable } from '../unreadable';

/** Strings are listed in the order of their first use, so those that repeat are among the ones held. */
const HELD_BYTES = 16 * MEGABYTE;
const MOST_STRINGS = 20_000_000;
const PAGE = 65_536;

// A workbook's sheets are read lazily and may be left at any row, so nothing else knows when the file is done with.
const openFiles = new FinalizationRegistry<number>(closeSync);

/** A workbook's shared strings. All but the first few megabytes wait in a nameless temporary file. */
export class StringTable {
  private readonly held = Buffer.allocUnsafeSlow(HELD_BYTES);
  /** Where each string ends, in pages. */
  private readonly ends: Uint32Array[] = [];
  private count = 0;
  private file: number | undefined;

  add(text: string): void {
    if (this.count >= MOST_STRINGS) throw new Unreadable('tooHeavy');
    const start = this.endOf(this.count - 1);
    const end = start + Buffer.byteLength(text);
    if (end <= HELD_BYTES) this.held.write(text, start);
    else writeSync((this.file ??= this.openFile()), text, start);
    (this.ends[Math.floor(this.count / PAGE)] ??= new Uint32Array(PAGE))[this.count++ % PAGE] = end;
  }

  at(index: number): string {
    if (!(index >= 0 && index < this.count)) return '';
    const [start, end] = [this.endOf(index - 1), this.endOf(index)];
    if (end <= HELD_BYTES || this.file === undefined) return this.held.toString('utf8', start, end);
    const bytes = Buffer.allocUnsafe(end - start);
    readSync(this.file, bytes, 0, bytes.length, start);
    return bytes.toString();
  }

  private endOf(index: number): number {
    return this.ends[Math.floor(index / PAGE)]?.[index % PAGE] ?? 0;
  }

  private openFile(): number {
    const name = path.join(tmpdir(), `workbench-strings-${newId()}`);
    const file = openSync(name, 'wx+', 0o600);
    rmSync(name);
    openFiles.register(this, file);
    return file;
  }
}
