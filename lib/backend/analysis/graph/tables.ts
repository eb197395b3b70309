import type { Flag } from '@/lib/backend/platform/store/schema';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Who bid with whom and against whom, from the notices that name more than one bidder. */
    bids: {
      noticeId: string;
      /** Numbers the notice's bids. The members of a consortium share one. */
      team: number;
      companyId: string;
      leads: Flag;
      /** Bids with the same number were for the same lot. */
      contest: number;
      lot: string | null;
    };
  }
}
