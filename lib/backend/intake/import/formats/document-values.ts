import type { ReadDocument } from '@/lib/backend/formats/documents';
import { documentOf } from '@/lib/backend/reading/extract/document';
import { bodyOf } from '@/lib/backend/intake/sources/model/body';
import { parseHtml, textOf } from '@/lib/backend/intake/sources/model/html-page';
import { mainText } from '@/lib/backend/intake/sources/model/main-text';
import { readStamp } from '@/lib/backend/intake/sources/model/stamp';
import { FEWEST_IN_LIST, isListOfNotices, publicationIn } from './document-head';
import { titleIn } from './document-title';
import { removeListsOfNotices } from './side-lists';
import type { SourceRow } from '@/lib/backend/formats/tables/source-row';

const SAVED_FROM = /<!--\s*saved from url=\(\d+\)(https?:\S+)/i;

type Values = SourceRow['values'];

/** A document's title, date and body. Null for a list of notices. It blocks, so the document process runs it. */
export function valuesOf({ html, text, url, isPage }: ReadDocument): Values | null {
  if (html && isPage) return pageValues({ html, url: url ?? SAVED_FROM.exec(html)?.[1] });
  const body = documentOf({ html, text }).text;
  const title = titleIn(body);
  return {
    title,
    publishedAt: publicationIn(body, title),
    ...(html ? { html } : { text: text?.replace(/\r\n?/g, '\n').trim() }),
  };
}

function pageValues({ html: source, url }: { html: string; url?: string }): Values | null {
  const page = parseHtml(source, url ?? '');
  const { $ } = page;
  const meta = (name: string): string | undefined => $(`meta[name="${name}" i]`).attr('content')?.trim() || undefined;
  const listed = removeListsOfNotices(page);
  const whole = documentOf({ html: listed > 0 ? $.html() : source, text: null }).text;
  const main = mainText(page)?.at(-1);
  if (isListOfNotices(whole) || (listed >= FEWEST_IN_LIST && !main)) return null;
  const headings = $('h1, h2, h3, h4, [class*=tit], title')
    .toArray()
    .slice(0, 100)
    .map((heading) => textOf($(heading)));
  const stamp = readStamp(meta('PubDate'));
  const title = meta('ArticleTitle') ?? titleIn(whole, headings);
  const { html } = bodyOf(page, $(main ?? $('body').toArray()));
  const body = documentOf({ html, text: null }).text;
  const shown = publicationIn(body, title, whole);
  // Some sites write the hour in their tag on a 12-hour clock.
  const publishedAt = !stamp || shown?.startsWith(`${stamp.slice(0, 10)} `) ? shown : stamp;
  return { title, publishedAt, url, html };
}
