import { decodeBytes } from '@/lib/backend/formats/documents/decode';

/** Whether a browser saved the page as one file (MHTML). */
export const isSavedAsOneFile = (head: string): boolean =>
  /^[\w-]+:/.test(head) && /^content-type:\s*multipart\/related/im.test(head.slice(0, 4000));

/** The page in such a file, and its address. */
export function unpackPage(text: string): { html: string; url?: string } {
  const boundary = /boundary="?([^"\s;]+)/i.exec(text)?.[1] ?? '';
  const parts = text.split(`--${boundary}`).slice(1);
  const part = parts.find((each) => /^content-type:\s*text\/html/im.test(each.slice(0, 1000))) ?? '';
  const gap = part.search(/\r?\n\r?\n/);
  const header = (name: string): string | undefined =>
    new RegExp(`^content-${name}:\\s*(.+)`, 'im').exec(part.slice(0, gap))?.[1]?.trim();
  const [body, encoding] = [part.slice(gap), header('transfer-encoding')?.toLowerCase()];
  const bytes =
    encoding === 'base64' ? Buffer.from(body, 'base64') : encoding === 'quoted-printable' ? unquoted(body) : null;
  return { html: bytes ? decodeBytes(bytes, header('type')) : body, url: header('location') };
}

function unquoted(body: string): Buffer {
  const bytes = body.replace(/=(?:\r?\n|([\dA-F]{2}))/gi, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : '',
  );
  return Buffer.from(bytes, 'latin1');
}
