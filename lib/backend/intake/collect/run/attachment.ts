import type { OutsideRequest } from '@/lib/backend/platform/outside/request';
import { addAttachment, knownAttachmentUrls } from '@/lib/backend/records/attachments/store';
import { readConfig } from '@/lib/backend/platform/config/store';
import { MEGABYTE, saveFile } from '@/lib/backend/platform/files/store';
import type { JobContext } from '@/lib/backend/platform/jobs/job';
import { PortalFault, faultOfStatus } from '@/lib/backend/intake/sources/model/fault';
import type { Attachment } from '@/lib/backend/intake/sources/model/types';
import { MAX_ATTACHMENT_BYTES } from '@/lib/domain/attachments';
import { MINUTE } from '@/lib/domain/time';
import { collectConfig } from '../config';
import { FetchFault } from '@/lib/backend/platform/outside/fault';
import { fetchPolitely } from '../fetch/fetcher';
import { portalOf } from '../sources/open';
import type { BacklogItem, Source } from '../tables';

const TIME_LIMIT = 3 * MINUTE;

const isWebPage = (bytes: Uint8Array): boolean =>
  /^\s*<(?:!doctype html|html|head|meta|title|script)/i.test(new TextDecoder().decode(bytes.subarray(0, 200)));

async function download(
  source: Source,
  request: OutsideRequest,
  name: string,
  maxBytes: number,
  context: JobContext,
): Promise<Uint8Array> {
  const options = { pace: portalOf(source).pace, signal: context.signal, maxBytes, timeoutMs: TIME_LIMIT };
  const { status, body } = await fetchPolitely(context, request, options);
  const fault = faultOfStatus(status);
  if (fault) throw fault;
  if (body.length === 0) throw new PortalFault('blank');
  // Word and Excel files are often saved web pages, but no other kind is: that is a sign-in or error page.
  if (isWebPage(body) && !/\.(?:doc|xls|html?)$/i.test(name)) throw new FetchFault('notAFile');
  return body;
}

/** Downloads or decodes one file, and hands it to its notice. */
export async function fetchAttachment(
  source: Source,
  item: BacklogItem,
  attachment: Attachment,
  context: JobContext,
): Promise<void> {
  const { db, clock, transact } = context;
  const { name } = attachment;
  const url = 'request' in attachment ? attachment.request.url : null;
  const isKnown = url !== null && (await knownAttachmentUrls(db, item.noticeId)).includes(url);
  const { attachmentMegabytes } = await readConfig(context, collectConfig);
  const maxBytes = Math.min(attachmentMegabytes * MEGABYTE, MAX_ATTACHMENT_BYTES);
  const bytes = async (): Promise<Uint8Array> =>
    'request' in attachment
      ? download(source, attachment.request, name, maxBytes, context)
      : Buffer.from(attachment.base64, 'base64');
  const file = isKnown
    ? null
    : await saveFile(context, { name: name.slice(-255), ownerId: null, maxBytes: MAX_ATTACHMENT_BYTES }, [
        await bytes(),
      ]);
  await transact(async (tx) => {
    if (file) await addAttachment(tx, { noticeId: item.noticeId, file, url }, clock.now());
    await tx.deleteFrom('sourceBacklog').where('id', '=', item.id).execute();
  });
}
