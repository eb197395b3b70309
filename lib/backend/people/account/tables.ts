import type { Instant } from '@/lib/domain/time';

export interface AccountTables {
  recentViews: { userId: string; noticeId: string; viewedAt: Instant };
}
