import PostalMime from 'postal-mime';
import { decodeFile } from '@/lib/backend/platform/core/encoding';
import { Unreadable } from './unreadable';

/** Whether a browser saved the page as one file (MHTML). */
export const isSavedAsOneFile = (head: string): boolean =>
  /^[\w-]+:/.test(head) && /^content-type:\s*multipart\/related/im.test(head.slice(0, 4000));

/** The page in such a file, and its address. */
export async function readMhtml(bytes: Buffer): Promise<{ html: string; url?: string }> {
  // Chrome keeps the page's own encoding and does not name it. As an attachment, the part comes back as bytes.
  const message = bytes
    .toString('latin1')
    .replace(/^(?=content-type:\s*text\/html)/im, 'Content-Disposition: attachment\r\n');
  const { attachments } = await PostalMime.parse(Buffer.from(message, 'latin1'));
  const page = attachments.find(({ mimeType }) => mimeType === 'text/html');
  if (!page) throw new Unreadable('damaged');
  return {
    html: decodeFile(Buffer.from(page.content as ArrayBuffer)),
    url: /^content-location:\s*(\S+)/im.exec(message)?.[1],
  };
}
