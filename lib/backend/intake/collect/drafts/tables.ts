import type { Selectable } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { PreviewedNotice, SourceDraft } from '@/lib/contract/source-drafts';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

export interface Preview {
  notices: PreviewedNotice[];
  findings: { level: SourceDraft['findings'][number]['level']; text: Wording }[];
}

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** A custom source's rules while they are being tried out. */
    sourceDrafts: {
      id: string;
      sourceId: string | null;
      name: string;
      /** Only the address, until rules have been proposed. */
      rules: Json<SourceDraft['rules']>;
      /** Null while its job runs. */
      preview: Json<Preview> | null;
      createdAt: Instant;
    };
  }
}

export type Draft = Selectable<Schema['sourceDrafts']>;
