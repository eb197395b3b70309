import { mainText } from './main-text';
import { pageFault, parseHtml, resolveLink, textOf, tidy, type HtmlPage, type Selection } from './html-page';
import type { Attachment } from './types';

const FILE_NAME = /\.(?:pdf|docx?|xlsx?|wps|et|ofd|txt|rtf|zip|rar|7z)$/i;

export interface Body {
  html: string;
  attachments: Attachment[];
}

function fileNameIn(url: string): string {
  const last = new URL(url).pathname.split('/').at(-1) ?? '';
  try {
    return decodeURIComponent(last);
  } catch {
    return last;
  }
}

/** The file that a link leads to, going by its labels and its address. Null for a page. */
export function fileAt(url: string, ...labels: string[]): Attachment | null {
  const inAddress = FILE_NAME.exec(fileNameIn(url));
  const named = labels.find((label) => FILE_NAME.test(label));
  const name = named ?? (inAddress && (labels[0] ? labels[0] + inAddress[0] : inAddress.input));
  return name ? { name, request: { url } } : null;
}

/** The markup of `parts`, with links made absolute, and the files that they link to. */
export function bodyOf({ $, url }: HtmlPage, parts: Selection): Body {
  parts.find('script, style, title, meta, link').remove();
  const files = new Map<string, Attachment>();
  for (const anchor of parts.find('a[href]')) {
    const target = resolveLink(anchor.attribs.href, url);
    if (!target) continue;
    anchor.attribs.href = target;
    const file = fileAt(target, textOf($(anchor)), tidy(anchor.attribs.title));
    if (file && !files.has(target)) files.set(target, file);
  }
  const markup = parts.toArray().map((part) => (/^(?:td|body|form)$/.test(part.name) ? $(part).html() : $.html(part)));
  return { html: markup.join('\n').trim(), attachments: [...files.values()] };
}

/** A body may be only a scan or an embedded file. */
export const hasContent = (part: Selection): boolean =>
  textOf(part) !== '' || part.find('img, iframe, embed, object').length > 0;

/** The element that holds a notice's body: the first of the selectors to match something with content. */
export function findBody(page: HtmlPage, ...selectors: string[]): Selection {
  for (const selector of selectors) {
    const part = page.$.root().find(selector).first();
    if (hasContent(part)) return part;
  }
  throw pageFault(page, selectors.join(', '));
}

/** As `findBody`, for sites whose pages vary: failing the selectors, the part that reads like a notice will do. */
export function guessBody(page: HtmlPage, ...selectors: string[]): Selection {
  const named = selectors.map((selector) => page.$.root().find(selector).first()).find(hasContent);
  const part = named ?? mainText(page)?.at(-1);
  if (!part) throw pageFault(page, selectors.join(', ') || 'body');
  return page.$(part);
}

/** A body that came as a value in JSON or in a feed. */
export function bodyFromMarkup(markup: string, url: string): Body {
  const page = parseHtml(markup, url);
  return bodyOf(page, page.$('body'));
}
