import path from 'node:path';
import { checkLength } from '../limits';
import { Unreadable } from '../unreadable';
import { attribute, readXml } from '../xml';
import type { ZipMember } from '../zip';
import { builtInFormat, numberWriter } from './numbers';
import type { Sheet } from './sheet';
import { StringTable } from './string-table';
import { readSheetRows, unescapeCell, type Lookups } from './xlsx-rows';

/** Excel itself allows 65,490. */
const MOST_FORMATS = 200_000;

/** A workbook's sheets in order. Their rows are streamed. */
export async function readXlsx(members: ZipMember[]): Promise<Sheet[]> {
  const part = (name: string): ZipMember | undefined =>
    members.find((member) => member.name.toLowerCase() === name.toLowerCase());
  const targets = new Map<string | undefined, string>();
  await readXml(part('xl/_rels/workbook.xml.rels'), {
    open: (_tag, { Id, Target = '' }) => targets.set(Id, path.posix.resolve('/xl', Target).slice(1)),
  });
  const listed: { name?: string; hidden: boolean; part?: ZipMember }[] = [];
  let from1904 = false;
  await readXml(part('xl/workbook.xml'), {
    open(tag, attributes) {
      if (tag === 'workbookPr') from1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? '');
      if (tag !== 'sheet') return;
      const hidden = /hidden/i.test(attributes.state ?? '');
      listed.push({ name: attributes.name, hidden, part: part(targets.get(attribute(attributes, 'id')) ?? '') });
    },
  });
  const lookups: Lookups = {
    strings: await readStrings(part('xl/sharedStrings.xml')),
    writers: (await readFormats(part('xl/styles.xml'))).map((format) => numberWriter(format, from1904)),
  };
  return listed.map(({ part: rows, ...sheet }) => {
    if (!rows) throw new Unreadable('damaged');
    return { ...sheet, rows: readSheetRows(rows, lookups) };
  });
}

async function readStrings(part: ZipMember | undefined): Promise<StringTable> {
  const strings = new StringTable();
  let text = '';
  let inText = false;
  let inPhonetic = false;
  await readXml(part, {
    open(tag) {
      inPhonetic ||= tag === 'rPh';
      inText = tag === 't' && !inPhonetic;
    },
    text: (run) => checkLength((text += inText ? run : '').length),
    close(tag) {
      inText = false;
      if (tag === 'rPh') inPhonetic = false;
      if (tag !== 'si') return;
      strings.add(unescapeCell(text));
      text = '';
    },
  });
  return strings;
}

/** The number format of each cell style. */
async function readFormats(part: ZipMember | undefined): Promise<string[]> {
  const custom = new Map<string, string>();
  const formats: string[] = [];
  let inCellStyles = false;
  await readXml(part, {
    open(tag, { numFmtId = '0', formatCode = '' }) {
      if (formats.length + custom.size > MOST_FORMATS) throw new Unreadable('tooHeavy');
      if (tag === 'numFmt') custom.set(numFmtId, formatCode);
      else if (tag === 'cellXfs') inCellStyles = true;
      else if (tag === 'xf' && inCellStyles) formats.push(custom.get(numFmtId) ?? builtInFormat(Number(numFmtId)));
    },
    close: (tag) => (inCellStyles &&= tag !== 'cellXfs'),
  });
  return formats;
}
