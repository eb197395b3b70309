import { callApart } from '@/lib/backend/formats/documents';
import { readWithScans, scansLeft } from '@/lib/backend/formats/documents/recognise';
import type { Remark, SourceRow } from '@/lib/backend/formats/tables/source-row';
import type { ImportFile } from '@/lib/backend/formats/uploads/file';
import { Failure } from '@/lib/backend/platform/core/failure';
import { recognisedIn } from '@/lib/domain/recognised';
import type { valuesOf } from './document-values';

declare module '@/lib/backend/formats/documents/process/protocol' {
  interface Calls {
    valuesOf: typeof valuesOf;
  }
}

/** A saved page, a PDF, a Word file, a scan or a plain text as the one notice that it is. */
export async function documentRow(file: ImportFile, remark: Remark): Promise<SourceRow> {
  const [document] = await readWithScans(file.name, () => file.open(), file.scanWatch);
  if (!document || document.unread) throw new Failure('badInput', document?.unread ?? { key: 'documents.blank' });
  if (recognisedIn(document.html)) remark({ key: 'documents.recognised', values: { name: file.name } });
  if (document.scans > 0) remark(scansLeft(document.scans), true);
  const values = await callApart('valuesOf', document);
  if (!values) throw new Failure('badInput', { key: 'importing.file.listPage' });
  return { line: 1, fromDocument: true, values };
}
