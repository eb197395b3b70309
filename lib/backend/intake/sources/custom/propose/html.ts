import type { Element } from 'domhandler';
import type { SourceRules } from '@/lib/contract/source-rules';
import { resolveLink, textOf, type HtmlPage } from '@/lib/backend/intake/sources/model/html-page';
import { linkIn, pickValue } from '../picks';
import { htmlColumns } from './html-columns';
import { best, titleLikeness } from './scoring';
import { anchoredSelectors, parentOf, rowSteps } from './selectors';

const LINKS = 'a, [onclick]';
const MOST_LINKS = 1500;
const MOST_CANDIDATES = 24;
const SAMPLE_ROWS = 12;
/** A larger element is a part of the page, and trying each column in it takes the square of its size. */
const MOST_IN_A_ROW = 150;

/** Selectors under which links repeat, each with the rows that it was found from. */
function repeatingSelectors({ $ }: HtmlPage): Map<string, Map<Element, string>> {
  const selectors = new Map<string, Map<Element, string>>();
  const links = $(LINKS)
    .toArray()
    .map((link) => ({ link, text: textOf($(link)) }));
  for (const { link, text } of links.filter((each) => each.text.length >= 4).slice(0, MOST_LINKS)) {
    let row: Element | undefined = link;
    for (let height = 0; row && height < 5; height++, row = parentOf(row)) {
      const element = row;
      for (const selector of rowSteps(element).flatMap((step) => anchoredSelectors(element, step))) {
        const rows = selectors.get(selector) ?? new Map<Element, string>();
        if (text.length > (rows.get(element)?.length ?? 0)) rows.set(element, text);
        selectors.set(selector, rows);
      }
    }
  }
  return selectors;
}

/** The likeliest of them, less those that only say the same at greater length. */
function shortlist(page: HtmlPage): string[] {
  const distinct: { selector: string; rows: Element[]; promise: number }[] = [];
  for (const [selector, found] of repeatingSelectors(page)) {
    const rows = [...found.keys()];
    if (
      rows.length < 2 ||
      distinct.some((other) => other.rows.length === rows.length && other.rows.every((row) => found.has(row)))
    )
      continue;
    distinct.push({ selector, rows, promise: rows.length * (0.05 + titleLikeness([...found.values()])) });
  }
  return distinct
    .sort((a, b) => b.promise - a.promise)
    .slice(0, MOST_CANDIDATES)
    .map(({ selector }) => selector);
}

/** Headings and rules among the rows have no link. */
function onlyLinked({ $ }: HtmlPage, selector: string): string {
  const rows = $(selector);
  const bare = rows.not(LINKS).not(`:has(${LINKS})`);
  if (bare.length === 0) return selector;
  return rows.is('[onclick]')
    ? `${selector}[onclick]`
    : `${selector}:has(${rows.find('a').length > 0 ? 'a' : '[onclick]'})`;
}

/** The address that the page's own script makes of a key, as in `function open(id) { go('/detail?id=' + id) }`. */
function scriptedLinkUrl({ source, url }: HtmlPage, call: string): string {
  const name = /(\w+) ?\(/.exec(call)?.[1];
  const start = name ? source.indexOf(`function ${name}`) : -1;
  const [, before, after = ''] =
    /["']([^"'\s]*[/=])["']\s*\+\s*\w+(?:\s*\+\s*["']([^"'\s]*)["'])?/.exec(source.slice(start, start + 600)) ?? [];
  const address = start >= 0 && before ? resolveLink(`${before}THE-KEY${after}`, url) : undefined;
  return address?.replace('THE-KEY', '{link}') ?? '';
}

/** The rules for the page's list of notices: of all its repeating links, the most and the most like dated notices. */
export function proposeHtml(page: HtmlPage): Partial<SourceRules> | undefined {
  const candidates = shortlist(page).map((selector) => {
    const rows = onlyLinked(page, selector);
    const all = page.$.root()
      .find(rows)
      .toArray()
      .map((row) => page.$(row));
    const sample = all
      .filter((_, index) => index % Math.ceil(all.length / SAMPLE_ROWS) === 0)
      .filter((row) => row.find('*').length <= MOST_IN_A_ROW);
    return { rows, all, found: sample.length > 0 ? htmlColumns(sample, page) : undefined };
  });
  const list = best(candidates, ({ all, found }) => Math.sqrt(all.length) * (found?.likeness ?? 0));
  if (!list?.found || !list.all[0]) return undefined;
  const link = pickValue(list.all[0], list.found.columns.link) ?? '';
  const isKey = linkIn(link).key !== undefined;
  const linkUrl = isKey ? scriptedLinkUrl(page, link) : '';
  return {
    format: 'html',
    rows: list.rows,
    ...list.found.columns,
    linkUrl,
    bodyFrom: isKey && !linkUrl ? 'none' : 'page',
  };
}
