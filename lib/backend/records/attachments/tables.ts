import type { Json } from '@/lib/backend/platform/core/json';
import type { Attachment } from '@/lib/contract/attachments';
import type { ScanProgress } from '@/lib/domain/recognised';
import type { Wording } from '@/messages';

export interface AttachmentProblem {
  /** Of a file inside an archive. */
  name: string | null;
  reason: Wording;
}

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Files that staff uploaded to a notice that has been deleted since. */
    keptAttachments: { id: string; noticeId: string; position: number };
    attachments: {
      /** The file's id. */
      id: string;
      noticeId: string;
      /** Earlier attachments win when two state a fact. */
      position: number;
      url: string | null;
      state: Attachment['state'];
      problems: Json<AttachmentProblem[]>;
      /** Set while its scanned pages wait or are being recognised. */
      scans: Json<ScanProgress> | null;
      readerVersion: number;
      /** What was read from it, deflated, so that reading the notice again need not open the file. */
      contents: Buffer | null;
    };
  }
}
