import type { Generated, Selectable } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { CoverageCheck } from '@/lib/contract/coverage';
import type { Instant, StatedTime } from '@/lib/domain/time';
import type { Wording } from '@/messages';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Another service's export, held against our notices. */
    coverageChecks: Pick<CoverageCheck, 'id' | 'name' | 'state' | 'rows' | 'found' | 'missing' | 'unreadable'> & {
      /** Null once the file has been gone through. */
      fileId: string | null;
      error: Json<Wording> | null;
      remarks: Json<Wording[]>;
      /** The file's columns that a gap has no field for. */
      otherHeaders: Json<string[]> | null;
      createdAt: Instant;
    };
    /** The rows of a check that we lack. */
    coverageGaps: {
      id: Generated<number>;
      checkId: string;
      title: string;
      publishedAt: StatedTime;
      region: string | null;
      buyer: string | null;
      site: string | null;
      url: string | null;
      /** Its cells under those, as they were written: a row for each winner, where the file had that. */
      otherCells: Json<(string | null)[][]> | null;
    };
  }
}

export type Check = Selectable<Schema['coverageChecks']>;
