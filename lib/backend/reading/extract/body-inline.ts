import type { Span } from '@/lib/domain/search-text';
import type { Document, Range } from './document/model';

export interface Mark {
  /** Offsets in the reading's text. */
  span: Span;
  anchor?: string;
  className: string;
}

/** Ranges in order and without overlaps, each with the tags that wrap it. */
type Layer = (Range & { open: string; close: string })[];

const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };
const LONGEST_ADDRESS = 4000;

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ESCAPES[character] ?? '');
}

/** Writes stretches of a document's text with their links, emphasis and marks. Stretches must come in order. */
export class InlineWriter {
  private readonly layers: { ranges: Layer; next: number }[];
  private readonly anchors: { at: number; html: string }[];
  private readonly pictures: { at: number; html: string }[];

  constructor(
    private readonly document: Document,
    marks: Mark[],
    base: string | null,
  ) {
    const links = document.links.flatMap(({ href, ...range }) => {
      const address = absolute(href, base);
      return address ? { ...range, open: openLink(address), close: '</a>' } : [];
    });
    const emphasis = Object.entries(document.emphasis).map(([tag, ranges]) =>
      ranges.map((range) => ({ ...range, open: `<${tag}>`, close: `</${tag}>` })),
    );
    const shown = marks.filter(({ span: [start, end] }) => start < end);
    this.layers = [links, ...emphasis, markLayer(shown)].map((ranges) => ({ ranges, next: 0 }));
    this.anchors = anchorsOf(shown).reverse();
    this.pictures = document.pictures
      .flatMap(({ at, src, alt }) => {
        const address = absolute(src, base);
        const label = alt.trim() || address?.pathname.split('/').at(-1) || address?.host;
        return address ? { at, html: `<p>${openLink(address)}${escapeHtml(label ?? '')}</a></p>` } : [];
      })
      .reverse();
  }

  write(start: number, end: number, depth = 0): string {
    if (start >= end) return '';
    const layer = this.layers[depth];
    if (!layer) return escapeHtml(this.document.text.slice(start, end));
    let [html, at] = ['', start];
    for (let range = layer.ranges[layer.next]; range && range.start < end; range = layer.ranges[++layer.next]) {
      if (range.end <= at) continue;
      const [from, to] = [Math.max(range.start, at), Math.min(range.end, end)];
      html += this.write(at, from, depth + 1);
      if (depth === this.layers.length - 1) html += takeUpTo(this.anchors, from);
      html += range.open + this.write(from, to, depth + 1) + range.close;
      at = to;
      if (range.end > end) break;
    }
    return html + this.write(at, end, depth + 1);
  }

  /** Links to the pictures that stood up to an offset, a paragraph each. */
  picturesUpTo(offset: number): string {
    return takeUpTo(this.pictures, offset);
  }
}

function takeUpTo(lastFirst: { at: number; html: string }[], offset: number): string {
  let html = '';
  while (lastFirst.length > 0 && (lastFirst.at(-1)?.at ?? 0) <= offset) html += lastFirst.pop()?.html;
  return html;
}

function absolute(href: string, base: string | null): URL | null {
  if (href.length > LONGEST_ADDRESS || /^\s*(?:#|$)/.test(href) || !URL.canParse(href, base ?? undefined)) return null;
  const address = new URL(href, base ?? undefined);
  return /^https?:$/.test(address.protocol) ? address : null;
}

function openLink(address: URL): string {
  return `<a href="${escapeHtml(address.href)}" target="_blank" rel="noopener noreferrer">`;
}

function anchorsOf(marks: Mark[]): { at: number; html: string }[] {
  const firsts = new Map<string, number>();
  for (const { anchor, span } of marks)
    if (anchor) firsts.set(anchor, Math.min(span[0], firsts.get(anchor) ?? Infinity));
  return [...firsts]
    .map(([id, at]) => ({ at, html: `<span id="${escapeHtml(id)}"></span>` }))
    .sort((a, b) => a.at - b.at);
}

/** Cuts overlapping marks into pieces, each of which carries the classes and anchors of all that cover it. */
function markLayer(marks: Mark[]): Layer {
  const edges = marks.flatMap((mark) => mark.span.map((at) => ({ at, mark }))).sort((a, b) => a.at - b.at);
  const covering = new Set<Mark>();
  return edges.flatMap(({ at, mark }, index) => {
    if (at === mark.span[0]) covering.add(mark);
    else covering.delete(mark);
    const end = edges[index + 1]?.at ?? at;
    if (end === at || covering.size === 0) return [];
    const list = (key: 'className' | 'anchor'): string =>
      escapeHtml([...new Set([...covering].flatMap((each) => each[key] ?? []))].join(' '));
    const anchors = list('anchor') && ` data-anchors="${list('anchor')}"`;
    return { start: at, end, open: `<mark class="${list('className')}"${anchors}>`, close: '</mark>' };
  });
}
