import { serialize } from 'node:v8';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import type { Wording } from '@/messages';
import { runApart } from './process/client';
import type { Calls, DocumentsTask } from './process/protocol';
import type { ReadDocument } from './read';
import type { Sheet, SheetRow } from './sheets/sheet';
import { Unreadable } from './unreadable';
import type { ZipMember } from './zip';

export type { ReadDocument };

/** A file's bytes, or a way to stream them from the start. */
export type Source = Uint8Array | (() => AsyncIterable<Uint8Array>);

interface Watch {
  signal?: AbortSignal;
  onPage?(): void;
}

/** So many members of one archive may each take all the time or memory that there is. */
const MOST_DEATHS = 3;

export async function* piecesOf(source: Source): AsyncGenerator<Uint8Array> {
  if (typeof source === 'function') return yield* source();
  for (let start = 0; start < source.length; start += MEGABYTE) yield source.subarray(start, start + MEGABYTE);
}

/**
 * Reads a PDF, Word file, workbook, web page or text file, or each of those in an archive. Scanned pages are only
 * counted. A bad file never throws.
 */
export function readDocuments(name: string, source: Source, signal?: AbortSignal): Promise<ReadDocument[]> {
  return documentsOf({ kind: 'documents', name, skip: new Map() }, source, { signal });
}

export async function documentsOf(task: DocumentsTask, source: Source, watch: Watch): Promise<ReadDocument[]> {
  const documents: ReadDocument[] = [];
  let current = task.name;
  try {
    await runApart({
      task,
      content: piecesOf(source),
      signal: watch.signal,
      onNote(note) {
        if (note.is === 'begun') current = note.name;
        else if (note.is === 'document') documents.push(note.document);
        else watch.onPage?.();
      },
    });
    return documents;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    const unread: Wording = error.wording;
    if (current === task.name || task.skip.size >= MOST_DEATHS)
      return [{ name: task.name, html: null, text: null, unread, scans: 0 }];
    return documentsOf({ ...task, skip: new Map(task.skip).set(current, unread) }, source, watch);
  }
}

export async function callApart<Name extends keyof Calls>(
  name: Name,
  input: Parameters<Calls[Name]>[0],
): Promise<ReturnType<Calls[Name]>> {
  let result: unknown;
  await runApart({
    task: { kind: 'call', name },
    content: piecesOf(serialize(input)),
    onNote: (note) => (result = note.is === 'result' ? note.value : result),
  });
  return result as ReturnType<Calls[Name]>;
}

/** The sheets of an xls, xlsb, ods or Excel 2003 XML file. */
export async function readOldWorkbook(source: Source): Promise<Sheet[]> {
  const sheets: (Sheet & { rows: SheetRow[] })[] = [];
  await runApart({
    task: { kind: 'workbook' },
    content: piecesOf(source),
    onNote(note) {
      if (note.is === 'rows')
        (sheets[note.sheet] ??= { ...note.part, rows: [] }).rows.push(...(note.part.rows as SheetRow[]));
    },
  });
  return sheets;
}

/** The files of a 7z or rar archive. */
export async function unpack(source: Source): Promise<ZipMember[]> {
  const members: { name: string; pieces: Buffer[] }[] = [];
  await runApart({
    task: { kind: 'unpack' },
    content: piecesOf(source),
    onNote(note) {
      if (note.is === 'member') members.push({ name: note.name, pieces: [] });
      else if (note.is === 'piece') members.at(-1)?.pieces.push(Buffer.from(note.piece));
    },
  });
  return members.map(({ name, pieces }) => ({
    name,
    size: pieces.reduce((sum, { length }) => sum + length, 0),
    async *open() {
      yield* pieces;
    },
  }));
}
