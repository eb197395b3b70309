import { Failure } from '@/lib/backend/platform/core/failure';
import { isMarkup, kindOf } from '@/lib/backend/formats/documents/kind';
import { Unreadable } from '@/lib/backend/formats/documents/unreadable';
import type { Allowance } from '@/lib/backend/formats/documents/zip';
import { joinCoWinners } from '../columns/co-winners';
import { columnMapper, type Choices } from '../columns/mapping';
import { withoutLists } from '../columns/scraped-lists';
import { noticeVocabulary } from '../columns/vocabulary';
import { contentOf, wholeAllowance } from '@/lib/backend/formats/uploads/content';
import { readHead, textOf, type ImportFile } from '@/lib/backend/formats/uploads/file';
import { headedRows } from '@/lib/backend/formats/tables/headed-rows';
import type { Vocabulary } from '@/lib/backend/formats/tables/header';
import { openSheets } from '@/lib/backend/formats/tables/open';
import { documentRow } from './document';
import { CutOff, gunzipped } from '@/lib/backend/formats/uploads/gzip';
import { readJson } from './json';
import { readJsonLines } from './json-lines';
import { checkRowLimit } from './row-limit';
import type { Remark, SourceRow } from '@/lib/backend/formats/tables/source-row';
import { textFormatOf } from './text-format';

const DEEPEST_ARCHIVE = 3;

interface Reader {
  vocabulary: Vocabulary;
  remark: Remark;
  allowance: Allowance;
  depth: number;
  isFirstPass: boolean;
}

/** The rows of a file of any format, which is told by its content. */
export function readRows(
  file: ImportFile,
  choices: Choices,
  remark: Remark,
  isFirstPass = false,
): AsyncGenerator<SourceRow> {
  if (file.isJsonLines) return withoutLists(readJsonLines(textOf(file)));
  const reader = { vocabulary: noticeVocabulary(choices), remark, allowance: wholeAllowance(), depth: 0, isFirstPass };
  return joinCoWinners(withoutLists(readFile(file, reader)), columnMapper(choices));
}

async function* readFile(given: ImportFile, reader: Reader): AsyncGenerator<SourceRow> {
  const { vocabulary, remark } = reader;
  const file = kindOf(await readHead(given.open(), 2)) === 'gzip' ? gunzipped(given) : given;
  try {
    const content = await contentOf(file, reader.allowance);
    if (content.kind === 'archive')
      return yield* readArchive(
        content.members.map((member) => ({ ...member, scanWatch: file.scanWatch })),
        reader,
      );
    const format = content.kind === 'text' ? await textFormatOf(file.name, content.head, vocabulary) : content.kind;
    const isCsv = format === 'sheet' && content.kind === 'text' && !isMarkup(content.head);
    if (reader.isFirstPass && reader.depth === 0 && (isCsv || format === 'jsonLines')) await checkRowLimit(file, isCsv);
    if (format === 'jsonLines') yield* readJsonLines(textOf(file));
    else if (format === 'json' || format === 'jsonList') yield* readJson(textOf(file), format === 'jsonList');
    else if (format === 'document') yield await documentRow(file, remark);
    else if (format !== 'blank') yield* headedRows(await openSheets(file, content, vocabulary), vocabulary, remark);
  } catch (error) {
    if (!(error instanceof CutOff)) throw error;
    remark(error.wording, true);
  }
}

/** A member that cannot be read is one refused row, and spoils no other. */
async function* readArchive(members: ImportFile[], reader: Reader): AsyncGenerator<SourceRow> {
  if (reader.depth >= DEEPEST_ARCHIVE) throw new Unreadable('bomb');
  // A browser saves a page's pictures and scripts in a folder beside it.
  for (const member of members.filter(({ name }) => !/[_.]files\//.test(name))) {
    try {
      for await (const row of readFile(member, { ...reader, depth: reader.depth + 1 }))
        yield { ...row, part: [member.name, row.part].filter(Boolean).join('/') };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      yield { part: member.name, line: 1, values: {}, fault: error.wording };
    }
  }
}
