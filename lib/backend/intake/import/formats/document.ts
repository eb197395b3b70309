import { readDocuments } from '@/lib/backend/formats/documents';
import { kindOf } from '@/lib/backend/formats/documents/kind';
import { Failure } from '@/lib/backend/platform/core/failure';
import { documentOf } from '@/lib/backend/reading/extract/document';
import { bodyOf } from '@/lib/backend/intake/sources/model/body';
import { parseHtml, textOf } from '@/lib/backend/intake/sources/model/html-page';
import { mainText } from '@/lib/backend/intake/sources/model/main-text';
import { readStamp } from '@/lib/backend/intake/sources/model/stamp';
import { MAX_FILE_BYTES, readWhole, type ImportFile } from '@/lib/backend/formats/uploads/file';
import { isListOfNotices, publicationIn, titleIn } from './document-head';
import type { SourceRow } from '@/lib/backend/formats/tables/source-row';

const SAVED_FROM = /<!--\s*saved from url=\(\d+\)(https?:\S+)/i;

type Values = SourceRow['values'];

/** A saved page, a PDF, a Word file or a plain text as the one notice that it is. */
export async function documentRow(file: ImportFile): Promise<SourceRow> {
  const bytes = await readWhole(file.open(), MAX_FILE_BYTES);
  return { line: 1, fromDocument: true, values: await valuesOf(file.name, bytes) };
}

async function valuesOf(name: string, bytes: Buffer): Promise<Values> {
  const [{ html = null, text = null, unread = null, url } = {}] = await readDocuments(name, bytes);
  if (unread) throw new Failure('badInput', unread);
  if (html && kindOf(bytes) === 'text') return pageValues({ html, url: url ?? SAVED_FROM.exec(html)?.[1] });
  const body = documentOf({ html, text }).text;
  return {
    title: titleIn(body),
    publishedAt: publicationIn(body),
    ...(html ? { html } : { text: text?.replace(/\r\n?/g, '\n').trim() }),
  };
}

function pageValues({ html: source, url }: { html: string; url?: string }): Values {
  const page = parseHtml(source, url ?? '');
  const { $ } = page;
  const meta = (name: string): string | undefined => $(`meta[name="${name}" i]`).attr('content')?.trim() || undefined;
  const whole = documentOf({ html: source, text: null }).text;
  if (isListOfNotices(whole)) throw new Failure('badInput', { key: 'importing.file.listPage' });
  const headings = $('h1, h2, h3, h4, [class*=tit], title')
    .toArray()
    .slice(0, 100)
    .map((heading) => textOf($(heading)));
  const stamp = readStamp(meta('PubDate'));
  const title = meta('ArticleTitle');
  const { html } = bodyOf(page, $(mainText(page)?.at(-1) ?? $('body').toArray()));
  const body = documentOf({ html, text: null }).text;
  const shown = publicationIn(body, whole);
  // Some sites write the hour in their tag on a 12-hour clock.
  const publishedAt = !stamp || shown?.startsWith(`${stamp.slice(0, 10)} `) ? shown : stamp;
  return { title: title ?? titleIn(body, headings), publishedAt, url, html };
}
