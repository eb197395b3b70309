import type { FeedKind } from '@/lib/domain/delivery';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** The token is found by its hash, and kept sealed so that its owner can copy the address again. */
    feeds: { ownerId: string; kind: FeedKind; subject: string; tokenHash: string; sealed: string };
  }
}
