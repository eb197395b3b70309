import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** `size` and `sha256` are null until the last chunk is stored. */
    files: {
      id: string;
      name: string;
      size: number | null;
      sha256: string | null;
      ownerId: string | null;
      createdAt: Instant;
    };
    fileChunks: { fileId: string; position: number; bytes: Buffer };
  }
}
