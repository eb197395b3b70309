import { createHash } from 'node:crypto';
import { Postponed, type JobContext } from '@/lib/backend/platform/jobs/job';
import { MAX_SCANNED_PAGES, type ScanProgress } from '@/lib/domain/recognised';
import { SECOND } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { documentsOf, piecesOf, readDocuments, type ReadDocument, type Source } from '.';

/** How a caller follows the recognition of scans, which takes seconds a page. */
export interface ScanWatch {
  signal?: AbortSignal;
  onProgress?(progress: ScanProgress): void;
  /** Is told how many files are being recognised or waiting, and may throw rather than wait behind them. */
  beforeWaiting?(ahead: number): void;
}

const MOST_REMEMBERED_CHARACTERS = 10_000_000;

/** An import goes through its file to preview it, and again to store it. */
const remembered = new Map<string, ReadDocument[]>();
let inLine = 0;

export const scansIn = (documents: ReadDocument[]): number => documents.reduce((sum, { scans }) => sum + scans, 0);

export function scansLeft(pages: number): Wording {
  return { key: 'documents.scansLeft', values: { pages, limit: MAX_SCANNED_PAGES } };
}

/** A job waits in the queue, not in a worker's slot, while more than `mostAhead` files are before it. */
export function jobWatch(
  { signal, clock, log }: JobContext,
  mostAhead: number,
  save?: (progress: ScanProgress) => Promise<unknown>,
): ScanWatch {
  return {
    signal,
    beforeWaiting(ahead) {
      if (ahead > mostAhead) throw new Postponed(clock.now() + 20 * SECOND);
    },
    onProgress: (progress) =>
      void save?.(progress).catch((error: unknown) => log.warn({ err: error }, 'progress not saved')),
  };
}

/** As `readDocuments`, with the text of pictures and scanned pages. `scans` then counts those past the limit. */
export async function readWithScans(name: string, source: Source, watch: ScanWatch = {}): Promise<ReadDocument[]> {
  const plain = await readDocuments(name, source, watch.signal);
  const total = Math.min(scansIn(plain), MAX_SCANNED_PAGES);
  if (total === 0) return plain;
  const hash = createHash('sha256').update(`${name}\0`);
  for await (const piece of piecesOf(source)) hash.update(piece);
  const key = hash.digest('hex');
  const known = remembered.get(key);
  if (known) return known;

  watch.beforeWaiting?.(inLine);
  let done = 0;
  watch.onProgress?.({ done, total });
  inLine++;
  const onPage = (): void => watch.onProgress?.({ done: Math.min(++done, total), total });
  const task = { kind: 'recognise', name, skip: new Map() } as const;
  const seen = await documentsOf(task, source, { signal: watch.signal, onPage }).finally(() => inLine--);
  // What had text of its own is not lost when its pictures cannot be read.
  if (seen.every(({ unread }) => unread)) return plain.some(({ unread }) => !unread) ? plain : seen;
  remember(key, seen);
  return seen;
}

function remember(key: string, documents: ReadDocument[]): void {
  remembered.set(key, documents);
  let room = MOST_REMEMBERED_CHARACTERS;
  for (const [each, held] of [...remembered].reverse()) {
    room -= held.reduce((sum, { html, text }) => sum + (html ?? text ?? '').length + 1000, 0);
    if (room < 0) remembered.delete(each);
  }
}
