import { findHits, type Span } from '@/lib/domain/search-text';

const SNIPPET_BEFORE = 14;
const SNIPPET_AFTER = 60;

/** The words round the first hit in any of the passages. */
export function snippetIn(passages: string[], words: string[]): string | null {
  for (const passage of passages) {
    const hit = literalHit(passage, words) ?? findHits(passage, words)[0];
    if (!hit) continue;
    const [start, end] = [Math.max(hit[0] - SNIPPET_BEFORE, 0), hit[1] + SNIPPET_AFTER];
    const excerpt = passage.slice(start, end).toWellFormed().replace(/\s+/g, ' ').trim();
    return `${start > 0 ? '…' : ''}${excerpt}${end < passage.length ? '…' : ''}`;
  }
  return null;
}

/** Most words stand in the text just as they were typed, which spares folding all of it. */
function literalHit(passage: string, words: string[]): Span | undefined {
  const hits = words.map((word): Span => {
    const start = passage.indexOf(word);
    return [start, start + word.length];
  });
  return hits.filter(([start]) => start >= 0).sort((a, b) => a[0] - b[0])[0];
}
