import type { Wording } from '@/messages';
import type { ReadDocument } from '../read';
import type { Sheet } from '../sheets/sheet';
import type { Cause } from '../unreadable';

/** `skip` holds the members of an archive that an earlier try died of. */
export interface DocumentsTask {
  kind: 'documents' | 'recognise';
  name: string;
  skip: Map<string, Wording>;
}

/** Work on a document that a higher floor wants done in the process. It adds its function here, and `main` gives it. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Calls {}

export type Task = DocumentsTask | { kind: 'call'; name: keyof Calls } | { kind: 'workbook' } | { kind: 'unpack' };

/** A file goes over in pieces, and then what to do with it. */
export type Request = { piece: Uint8Array } | { task: Task };

/** Results come back in parts too, so that neither side holds a second copy. */
export type Note =
  | { is: 'begun'; name: string }
  | { is: 'pageRecognised' }
  | { is: 'document'; document: ReadDocument }
  | { is: 'rows'; sheet: number; part: Sheet }
  | { is: 'result'; value: unknown }
  | { is: 'member'; name: string }
  | { is: 'piece'; piece: Uint8Array };

export type Reply = Note | { is: 'done'; rss: number } | { is: 'refused'; why: Cause; values: Wording['values'] };
