import { buffer } from 'node:stream/consumers';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { decodeFile } from '@/lib/backend/platform/core/encoding';
import type { Wording } from '@/messages';
import { readDocx } from './docx';
import { readIsolated } from './isolated';
import { isMarkup, kindOf } from './kind';
import { isSavedAsOneFile, readMhtml } from './mhtml';
import { sheetToHtml, type Sheet } from './sheets/sheet';
import { readXlsx } from './sheets/xlsx';
import { asFailure, Unreadable } from './unreadable';
import { openZip, packageOf, type Allowance, type ZipMember } from './zip';

/** A document as HTML or plain text, or with neither and the reason. The HTML is not yet sanitised. */
export interface ReadDocument {
  /** Within an archive: `附件.zip/招标文件.pdf`. */
  name: string;
  html: string | null;
  text: string | null;
  unread: Wording | null;
  /** Where a page was saved from. */
  url?: string;
}

const MOST_UNPACKED = 300 * MEGABYTE;
const LONGEST_CONTENT = 20 * MEGABYTE;
const MOST_DOCUMENTS = 100;
const MOST_SHEET_ROWS = 5000;
const DEEPEST_ARCHIVE = 3;

/** Reads a PDF, docx, workbook, web page or text file, or each of those in a zip. A bad file never throws. */
export function readDocuments(name: string, bytes: Uint8Array): Promise<ReadDocument[]> {
  const content = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return readAny(name, async () => content, { bytes: MOST_UNPACKED }, 0);
}

async function readAny(
  name: string,
  load: () => Promise<Buffer>,
  allowance: Allowance,
  depth: number,
): Promise<ReadDocument[]> {
  try {
    const bytes = await load();
    const members = kindOf(bytes) === 'zip' ? await openZip(bytes, allowance) : null;
    if (!members || packageOf(members)) {
      const { html = null, text = null, url } = await readOne(bytes, members);
      const length = (html ?? text ?? '').trim().length;
      if (length === 0 || length > LONGEST_CONTENT) throw new Unreadable(length ? 'tooHeavy' : 'blank');
      return [{ name, html, text, unread: null, url }];
    }
    if (members.length === 0) throw new Unreadable('blank');
    if (depth >= DEEPEST_ARCHIVE || members.length > MOST_DOCUMENTS) throw new Unreadable('bomb');
    const documents: ReadDocument[] = [];
    for (const member of members) {
      if (documents.length > MOST_DOCUMENTS) throw new Unreadable('bomb');
      documents.push(...(await readAny(`${name}/${member.name}`, () => buffer(member.open()), allowance, depth + 1)));
    }
    return documents;
  } catch (error) {
    return [{ name, html: null, text: null, unread: asFailure(error).wording }];
  }
}

async function readOne(
  bytes: Buffer,
  members: ZipMember[] | null,
): Promise<{ html?: string; text?: string; url?: string }> {
  switch (members ? packageOf(members) : kindOf(bytes)) {
    case 'pdf':
      return { html: await readIsolated('pdf', bytes) };
    case 'docx':
      return { html: await readDocx(members ?? []) };
    case 'xlsx':
      return { html: await workbookToHtml(await readXlsx(members ?? [])) };
    case 'compound':
    case 'otherWorkbook':
      return { html: await workbookToHtml(await readIsolated('workbook', bytes)) };
    case 'text': {
      const text = decodeFile(bytes);
      if (isSavedAsOneFile(text)) return readMhtml(bytes);
      return isMarkup(text) ? { html: text } : { text };
    }
    default:
      throw new Unreadable('unsupported');
  }
}

async function workbookToHtml(sheets: Sheet[]): Promise<string> {
  let html = '';
  for (const sheet of sheets) if (!sheet.hidden) html += await sheetToHtml(sheet, MOST_SHEET_ROWS);
  return html;
}
