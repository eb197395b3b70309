import { z } from 'zod';
import { MAX_ATTACHMENT_BYTES } from '@/lib/domain/attachments';
import type { Calls } from './call';
import { flag, id, instant, noOutput, optional } from './fields';

export const scanProgress = z
  .object({ done: z.int(), total: z.int() })
  .nullable()
  .describe('The scanned pages recognised so far, while that goes on');

export const attachment = z.object({
  id: z.string(),
  name: z.string(),
  size: z.int(),
  url: z.string().nullable().describe('Where it was fetched. Null for a file that staff attached'),
  kept: z.boolean().describe('False once a fetched file has been cleared away. What was read from it stays'),
  state: z.enum(['waiting', 'read', 'unread']),
  problems: z.array(z.string()).describe('Why it, or a file inside it, was not read: a password, for example'),
  scans: scanProgress,
  userName: z.string().nullable(),
  createdAt: instant,
});

const previewQuery = z.object({
  id,
  part: optional(z.string().max(2000)).describe('One of `parts`. The first, unless given'),
  keyword: optional(z.string().max(100)),
});

const preview = attachment.extend({
  noticeId: z.string(),
  noticeTitle: z.string(),
  parts: z.array(z.string()).describe('The documents that were read. An archive may have several'),
  part: z.string().nullable(),
  html: z.string().describe("That document's text and tables, sanitised"),
});

export type Attachment = z.output<typeof attachment>;
export type PreviewQuery = z.output<typeof previewQuery>;
export type AttachmentPreview = z.output<typeof preview>;

export const attachmentCalls = {
  'GET /workbenches/attachment/list/{noticeId}': {
    summary: "A notice's attachments, and whether each has been read",
    access: 'notice:get',
    input: z.object({ noticeId: id }),
    output: z.array(attachment),
  },
  'GET /workbenches/attachment/preview/{id}': {
    summary: 'What was read from an attachment',
    access: 'notice:get',
    input: previewQuery,
    output: preview,
  },
  'POST /workbenches/attachment/add/{noticeId}': {
    summary: 'Attach a file to a notice. It is read in the background, for search and for missing facts',
    access: 'notice:edit',
    logged: true,
    upload: { maxBytes: MAX_ATTACHMENT_BYTES },
    input: z.object({ noticeId: id }),
    output: z.object({ id: z.string() }),
  },
  'POST /workbenches/attachment/delete': {
    summary: 'Remove an attachment, with the facts that came from it',
    access: 'notice:edit',
    logged: true,
    input: z.object({ id }),
    output: noOutput,
  },
  'GET /workbenches/attachment/download/{id}': {
    summary: "An attachment's file",
    access: 'notice:get',
    input: z.object({ id, inline: optional(flag).describe('Show a picture, PDF or recording in the browser') }),
    output: 'download',
  },
} as const satisfies Calls;
