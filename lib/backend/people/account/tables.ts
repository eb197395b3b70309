import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    recentViews: { userId: string; noticeId: string; viewedAt: Instant };
  }
}
