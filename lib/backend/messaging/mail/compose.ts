import { load } from 'cheerio';
import type { SendMailOptions } from 'nodemailer';
import { readImage } from '@/lib/backend/platform/http/images';
import { sanitizeRichText } from '@/lib/backend/formats/rich-text/sanitize';
import type { Db } from '@/lib/backend/platform/store/schema';
import { IMAGE_ADDRESS } from '@/lib/domain/rich-text';
import type { Enclosure } from '@/lib/backend/messaging/outbox/letter';

/** A mail's two bodies. The editor's images travel with it, as a mail program cannot sign in to fetch them. */
export async function composeBody(db: Db, html: string, file?: Enclosure): Promise<SendMailOptions> {
  const attachments: SendMailOptions['attachments'] = file
    ? [{ filename: file.name, content: file.base64, encoding: 'base64' }]
    : [];
  for (const cid of sanitizeRichText(html).imageIds) {
    const image = await readImage(db, cid);
    if (image) attachments.push({ cid, filename: `${cid}.${image.format}`, content: image.content });
  }
  return { html: html.replaceAll(`src="${IMAGE_ADDRESS}`, 'src="cid:'), text: plainTextOf(html), attachments };
}

function plainTextOf(html: string): string {
  const $ = load(html);
  $('head, style').remove();
  for (const link of $('a[href]')) {
    const { href = '' } = link.attribs;
    if ($(link).text() !== href) $(link).text(`${$(link).text()} (${href})`);
  }
  $('td, th').after('\t');
  $('p, div, h1, h2, h3, li, tr, pre, br').after('\n');
  return $.text().trim();
}
