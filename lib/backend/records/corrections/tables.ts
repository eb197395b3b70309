import type { Generated } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Edit } from '@/lib/backend/records/notices/corrected/slots';
import type { FactValue } from '@/lib/contract/corrections';
import type { Cell, Slot } from '@/lib/domain/corrections';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Of a fact's corrections, the latest that is not undone holds. */
    corrections: {
      id: Generated<number>;
      noticeId: string;
      fact: Slot['fact'];
      cell: Json<Cell> | null;
      value: Json<FactValue>;
      previous: Json<FactValue>;
      note: string | null;
      userId: string | null;
      createdAt: Instant;
      undoneBy: string | null;
      undoneAt: Instant | null;
    };
    /** Derived: the corrections that reach a notice from others of its project. */
    inheritedCorrections: { noticeId: string; correctionId: number; edit: Json<Edit>; previous: Json<FactValue> };
  }
}
