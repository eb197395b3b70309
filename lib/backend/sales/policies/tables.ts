import type { Json } from '@/lib/backend/platform/core/json';
import type { Industry } from '@/lib/domain/industries';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    policies: {
      id: string;
      title: string;
      issuer: string | null;
      documentNo: string | null;
      publishedOn: string;
      expiresOn: string | null;
      /** Null for a national policy. */
      region: string | null;
      industries: Json<Industry[]>;
      url: string | null;
      version: number;
      editorId: string | null;
      updatedAt: Instant;
      searchText: string;
      /** Sanitised HTML. Empty when the attachments are all there is. */
      content: string;
    };
    /** `id` is the file's. */
    policyFiles: { id: string; policyId: string; problem: Json<Wording> | null; searchText: string; text: string };
  }
}
