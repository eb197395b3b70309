import type { Generated } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { FactValue } from '@/lib/contract/corrections';
import type { CorrectableFact } from '@/lib/domain/facts';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Of a fact's corrections, the latest that is not undone holds. */
    corrections: {
      id: Generated<number>;
      noticeId: string;
      fact: CorrectableFact;
      value: Json<FactValue>;
      previous: Json<FactValue>;
      note: string | null;
      userId: string | null;
      createdAt: Instant;
      undoneBy: string | null;
      undoneAt: Instant | null;
    };
  }
}
