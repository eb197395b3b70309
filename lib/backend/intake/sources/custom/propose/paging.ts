import type { SourceRules } from '@/lib/contract/source-rules';
import { resolveLink, textOf, type HtmlPage } from '@/lib/backend/intake/sources/model/html-page';
import { linkIn } from '../picks';
import { fillPage } from '../templates';

export type Paging = Partial<Pick<SourceRules, 'url' | 'pageUrl' | 'postBody'>>;

const PAGE_NAMES = 'page(?:_?(?:no|num|number|index))?|(?:cur|curr|current)_?page|current|p';
const OFFSET_NAMES = 'offset|start|pn';
const NEXT = /^(?:下一?页|后一?页|next(?: page)?)?\s*[>›»]?$/i;

/** The placeholder for a number that has this value on the second page. */
function placeholder(second: number, rowCount: number): string | undefined {
  if (second === 2) return '{page}';
  if (second === 1) return '{page-1}';
  return second === rowCount ? `{offset:${rowCount}}` : undefined;
}

/** A query, form or JSON text whose page number is replaced by its placeholder. */
function withPlaceholder(text: string, rowCount: number): string | undefined {
  const parameter = new RegExp(`((?:^|[?&"])(?:(${OFFSET_NAMES})|${PAGE_NAMES})(?:=|"\\s*:\\s*"?))(\\d+)`, 'i');
  if (!parameter.test(text)) return undefined;
  return text.replace(parameter, (_, before: string, offset: string | undefined, value: string) => {
    if (offset && value !== '1') return `${before}{offset:${rowCount}}`;
    return before + (value === '0' ? '{page-1}' : '{page}');
  });
}

/** The address of the second page, with the number that the first page's lacks made a placeholder. */
function templateOf(second: string, first: string, rowCount: number): string | undefined {
  const { origin } = new URL(second);
  const parts = second.slice(origin.length).split(/(%[\dA-F]{2}|\d+)/i);
  const changed = parts.findLastIndex(
    (part, index) =>
      /^[1-9]\d*$/.test(part) &&
      placeholder(Number(part), rowCount) &&
      !new RegExp(`${(parts[index - 1] ?? '').replace(/\W/g, '\\$&')}${part}(?!\\d)`).test(first),
  );
  return changed < 0
    ? undefined
    : origin + parts.with(changed, placeholder(Number(parts[changed]), rowCount) ?? '').join('');
}

function fromPager(page: HtmlPage, rowCount: number): string[] {
  const { $, url } = page;
  const links = $('a, link[rel=next]')
    .toArray()
    .map((link) => ({ ...link.attribs, text: textOf($(link)) }) as Record<string, string | undefined>);
  const next = links.filter(
    ({ text, rel, title }) => rel === 'next' || [text, title].some((label) => label && NEXT.test(label)),
  );
  return [...next, ...links.filter(({ text }) => /^\[?2\]?$/.test(text ?? ''))].flatMap(({ href, onclick }) => {
    const second = resolveLink(linkIn(href).href, url) ?? resolveLink(linkIn(onclick).href, url);
    return (second && templateOf(second, url, rowCount)) ?? [];
  });
}

/** Pagers that a script draws: government sites' `index_1.html`, or a form whose hidden field holds the page. */
function fromScript({ $, source, url }: HtmlPage): string[] {
  const call = /(?:Pager|createPageHTML)\(([^()]{0,200})\)/g;
  const files = [...source.matchAll(call)].flatMap(([, values = '']) => {
    const [prefix, suffix] = [...values.matchAll(/['"]([a-z][\w-]*)['"]/gi)].map((match) => match[1]);
    return prefix && suffix ? [`${new URL(prefix, url).href}_{page-1}.${suffix}`] : [];
  });
  const names = $('input[name]')
    .toArray()
    .map(({ attribs }) => attribs.name ?? '');
  const fields = names.filter((name) => new RegExp(`^(?:${PAGE_NAMES})$`, 'i').test(name));
  const bare = url.replace(/#.*/, '');
  return [...files, ...fields.map((name) => `${bare}${bare.includes('?') ? '&' : '?'}${name}={page}`)];
}

/** The ways in which a list may be paged, likeliest first. */
export function pagingCandidates({ url, postBody }: SourceRules, rowCount: number, page?: HtmlPage): Paging[] {
  const posted = withPlaceholder(postBody, rowCount);
  if (posted) return [{ postBody: posted }];
  const inQuery = withPlaceholder(url, rowCount);
  const templates = [
    ...(inQuery ? [inQuery] : []),
    ...(page ? [...fromPager(page, rowCount), ...fromScript(page)] : []),
  ];
  return [...new Set(templates)].map((pageUrl) => ({ pageUrl, url: pageUrl === inQuery ? fillPage(pageUrl, 1) : url }));
}
