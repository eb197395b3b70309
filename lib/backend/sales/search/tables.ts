import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { FitProfile } from '@/lib/contract/search';
import type { Instant } from '@/lib/domain/time';

export type Mark = 'read' | 'hidden';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    synonyms: { id: string; words: Json<string[]> };
    noticeMarks: { userId: string; mark: Mark; noticeId: string; markedAt: Instant };
    /** One row a user, day and keyword. A cleared one leaves the user's list, and still counts as activity. */
    searches: { userId: string; day: string; keyword: string; searchedAt: Instant; cleared: Flag };
    fitProfiles: { userId: string; profile: Json<Partial<FitProfile>> };
    departmentFitProfiles: { organisationId: string; profile: Json<Partial<FitProfile>> };
  }
}
