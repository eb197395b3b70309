import type { Json } from '@/lib/backend/platform/core/json';
import type { ImportState, ImportWay } from '@/lib/domain/import-fields';
import type { ScanProgress } from '@/lib/domain/recognised';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import type { Choices } from '../columns/mapping';
import type { Refused } from '../entries';
import type { Survey } from '../findings';
import type { Tally } from '../tally';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** An import has the id of its batch, which holds its name, owner and notices. */
    imports: {
      id: string;
      way: ImportWay;
      state: ImportState;
      /** The upload, until it is no longer needed. */
      fileId: string | null;
      /** Only what the user decided. The survey's own add what the file settles. */
      choices: Json<Choices>;
      survey: Json<Survey> | null;
      /** While its survey recognises scanned pages. */
      scans: Json<ScanProgress> | null;
      rows: number | null;
      /** The survey's, where users named some of its columns. */
      layout: string | null;
      /** Null until rows have been stored. */
      tally: Json<Tally> | null;
      error: Json<Wording> | null;
      changedAt: Instant;
    };
    importRefusals: { importId: string; position: number; refusal: Json<Refused> };
  }
}
