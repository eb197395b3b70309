/** Headers that the front door sets on every request, over whatever the client sent. */
export const CLIENT_ADDRESS_HEADER = 'x-forwarded-for';
export const PROTOCOL_HEADER = 'x-workbench-protocol';
/** The path and query under the base path, as the browser asked for them. */
export const PAGE_ADDRESS_HEADER = 'x-workbench-page';
/** Present when another site made the browser send the request. */
export const FOREIGN_HEADER = 'x-workbench-foreign';

/** What a page leaves for its own document. */
export interface DocumentNotes {
  /** Next.js lets a page set one only by throwing, which sends an empty body to a browser without script. */
  status?: number;
  /** Long markup, which as a prop would travel a second time, as data. */
  markup: string[];
}

const DOCUMENTS = Symbol.for('workbench.documents');

/** The documents that are being written, by request id. The front door opens and closes each. */
export function openDocuments(): Map<string, DocumentNotes> {
  const shared = globalThis as { [DOCUMENTS]?: Map<string, DocumentNotes> };
  return (shared[DOCUMENTS] ??= new Map());
}
