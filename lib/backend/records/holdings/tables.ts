import type { Flag } from '@/lib/backend/platform/store/schema';
import type { HoldingKind } from '@/lib/domain/holdings';
import type { Fen } from '@/lib/domain/money';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** The company record. Our size and our standing are a row each, with their code as its name. */
    holdings: {
      id: string;
      kind: HoldingKind | 'size' | 'standing';
      name: string;
      grade: string | null;
      count: number | null;
      expiresOn: string | null;
      buyer: string | null;
      amount: Fen | null;
      signedOn: string | null;
      sample: Flag;
    };
    /** Recent calls with a condition that we fail, and the entry of the record that says so. The fit score reads it. */
    shortfalls: { noticeId: string; cause: string };
  }
}
