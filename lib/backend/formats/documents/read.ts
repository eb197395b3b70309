import { decodeFile } from '@/lib/backend/platform/core/encoding';
import { plainCharacters } from '@/lib/domain/radicals';
import type { Wording } from '@/messages';
import { readDocx } from './docx';
import { isMarkup, isOldWord, kindOf } from './kind';
import { layOut } from './layout';
import { checkLength, checkSize, DOCUMENT_LIMITS } from './limits';
import { isSavedAsOneFile, readMhtml } from './mhtml';
import type { Recogniser } from './ocr';
import { membersOf } from './packed';
import { readPdf } from './pdf/read';
import { sheetToHtml, type Sheet } from './sheets/sheet';
import { readXlsx } from './sheets/xlsx';
import { asUnreadable, Unreadable } from './unreadable';
import { bytesOf, openZip, packageOf, seekableOf, type Allowance, type ZipMember } from './zip';

/** A document as HTML or plain text, or with neither and the reason. The HTML is not yet sanitised. */
export interface ReadDocument {
  /** Within an archive: `附件.zip/招标文件.pdf`. */
  name: string;
  html: string | null;
  text: string | null;
  unread: Wording | null;
  /** Its pictures and scanned pages that have not been recognised. */
  scans: number;
  /** It is a web page, with its site's menus. */
  isPage?: boolean;
  /** Where that was saved from. */
  url?: string;
}

interface Options {
  skip: Map<string, Wording>;
  recogniser?: Recogniser;
  onBegun(name: string): Promise<unknown>;
}

/** What one file, with all that is packed in it, has used. */
interface Reading extends Options {
  allowance: Allowance;
  documents: number;
  characters: number;
}

type Content = { html?: string; text?: string; url?: string; isPage?: boolean; scans?: number };

const MOST_DOCUMENTS = 100;
const MOST_SHEET_ROWS = 5000;
const DEEPEST_ARCHIVE = 3;
/** A Word file with less text than this only wraps its pictures. */
const SHORTEST_WORD_TEXT = 200;
/** Smaller pictures are logos and seals. */
const SMALLEST_SCAN = 20 * 1024;

/** It blocks, so only the document process calls it. */
export function documentsIn(name: string, bytes: Buffer, options: Options): AsyncGenerator<ReadDocument> {
  const allowance = { megabytes: DOCUMENT_LIMITS.unpacked, used: 0 };
  return readAny(name, async () => bytes, { ...options, allowance, documents: 0, characters: 0 }, 0);
}

async function* readAny(
  name: string,
  load: () => Promise<Buffer>,
  reading: Reading,
  depth: number,
): AsyncGenerator<ReadDocument> {
  const nothing = { name, html: null, text: null, scans: 0 };
  const fatal = reading.skip.get(name);
  if (fatal) return yield { ...nothing, unread: fatal };
  try {
    await reading.onBegun(name);
    const bytes = await load();
    const kind = kindOf(bytes);
    const zipped = kind === 'zip' ? await openZip(seekableOf(bytes), reading.allowance) : null;
    if (kind !== 'packed' && (!zipped || packageOf(zipped))) {
      reading.documents++;
      return yield checked(name, await readOne(bytes, zipped, reading.recogniser), reading);
    }
    if (depth >= DEEPEST_ARCHIVE || (zipped?.length ?? 0) > MOST_DOCUMENTS) throw new Unreadable('bomb');
    let isEmpty = true;
    for await (const member of zipped ?? membersOf(bytes, reading.allowance)) {
      if (reading.documents >= MOST_DOCUMENTS) throw new Unreadable('bomb');
      isEmpty = false;
      yield* readAny(`${name}/${member.name}`, () => bytesOf(member), reading, depth + 1);
    }
    if (isEmpty) throw new Unreadable('blank');
  } catch (error) {
    yield { ...nothing, unread: asUnreadable(error).wording };
  }
}

function checked(name: string, { html, text, scans = 0, ...about }: Content, reading: Reading): ReadDocument {
  const content = html ?? text ?? '';
  if (!/\S/.test(content)) {
    const why = scans === 0 ? 'blank' : 'scanned';
    return { name, html: null, text: null, scans, unread: new Unreadable(why).wording };
  }
  checkLength(reading.characters + content.length);
  reading.characters += content.length;
  // Word files made from a printed PDF keep its radicals.
  const plain = plainCharacters(content);
  return { name, html: html ? plain : null, text: html ? null : plain, unread: null, scans, ...about };
}

async function readOne(bytes: Buffer, members: ZipMember[] | null, recogniser?: Recogniser): Promise<Content> {
  switch (members ? packageOf(members) : kindOf(bytes)) {
    case 'pdf':
      return readPdf(bytes, recogniser);
    case 'picture':
      return readPictures('', [async () => bytes], recogniser);
    case 'docx':
      return readWord(members ?? [], recogniser);
    case 'xlsx':
      return { html: await workbookToHtml(await readXlsx(members ?? [])) };
    case 'compound':
      if (isOldWord(bytes)) return { html: await (await import('./doc')).readDoc(bytes) };
    // falls through
    case 'otherWorkbook':
      return { html: await workbookToHtml(await (await import('./sheets/legacy')).readLegacyWorkbook(bytes)) };
    case 'text': {
      checkSize(bytes.length, DOCUMENT_LIMITS.text, 'tooLarge');
      const text = decodeFile(bytes);
      if (isSavedAsOneFile(text)) return { ...(await readMhtml(bytes)), isPage: true };
      return isMarkup(text) ? { html: text, isPage: true } : { text };
    }
    default:
      throw new Unreadable('unsupported');
  }
}

async function readWord(members: ZipMember[], recogniser?: Recogniser): Promise<Content> {
  const { html, letters } = await readDocx(members);
  const pictures = members
    .filter(({ name, size }) => /^word\/media\/.+\.(?:png|jpe?g|bmp|gif)$/i.test(name) && size >= SMALLEST_SCAN)
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const scans = letters < SHORTEST_WORD_TEXT ? pictures.map((member) => () => bytesOf(member)) : [];
  return readPictures(letters > 0 ? html : '', scans, recogniser);
}

/** What the pictures say, after the text that came with them. */
async function readPictures(
  before: string,
  pictures: (() => Promise<Buffer>)[],
  recogniser?: Recogniser,
): Promise<Content> {
  const pages = [];
  for (const load of pictures) if (recogniser?.hasRoom) pages.push(await recogniser.readPicture(await load()));
  const html = before + layOut(pages);
  if (pages.length > 0 && !html) throw new Unreadable('noText');
  return { html, scans: pictures.length - pages.length };
}

async function workbookToHtml(sheets: Sheet[]): Promise<string> {
  let html = '';
  for (const sheet of sheets)
    if (!sheet.hidden) checkLength((html += await sheetToHtml(sheet, MOST_SHEET_ROWS)).length);
  return html;
}
