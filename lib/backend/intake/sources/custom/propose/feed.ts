import type { SourceRules } from '@/lib/contract/source-rules';
import type { HtmlPage } from '@/lib/backend/intake/sources/model/html-page';

export const isFeed = (text: string): boolean => /<(?:rss|feed|rdf:RDF)[\s>]/.test(text.slice(0, 2000));

/** RSS 1 and 2, and Atom. A summary is not a body, so without full content the body comes from the linked page. */
export function proposeFeed({ $ }: HtmlPage): Partial<SourceRules> {
  const rows = $('feed').length > 0 ? 'entry' : 'item';
  const firstOf = (...picks: string[]): string => picks.find((pick) => $(rows).find(pick).length > 0) ?? '';
  const body = firstOf('content\\:encoded', 'content');
  return {
    format: 'feed',
    rows,
    title: 'title',
    link:
      rows === 'entry'
        ? `${firstOf('link[rel=alternate]', 'link:not([rel])') || 'link'}@href`
        : firstOf('link', 'guid') || 'link',
    date: firstOf('pubDate', 'published', 'dc\\:date', 'updated'),
    bodyFrom: body ? 'row' : 'page',
    body,
  };
}
