import { toQuery } from './route';

export const MAX_ATTACHMENT_MEGABYTES = 50;
export const MAX_ATTACHMENT_BYTES = MAX_ATTACHMENT_MEGABYTES * 1024 * 1024;
export const MAX_ATTACHMENTS_A_NOTICE = 20;
/** How much of an attachment is read, the markup of its paragraphs and tables included. */
export const MAX_ATTACHMENT_CHARACTERS = 1_000_000;

export function previewAddress(id: string, query: { part?: string; keyword?: string }): string {
  return `/preview${toQuery({ attachment: id, ...query })}`;
}
