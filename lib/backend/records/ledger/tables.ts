import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { ProcurementMethod } from '@/lib/domain/methods';
import type { Fen } from '@/lib/domain/money';
import type { Instant } from '@/lib/domain/time';
import type { Basis } from '@/lib/backend/records/linking/lines';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** One row a project and lot. Statistics count these, never notices. */
    ledger: {
      projectId: string;
      position: number;
      lot: string | null;
      basis: Basis;
      /** The notice of that stage, which a figure links to. */
      noticeId: string;
      /** `YYYY-MM-DD` */
      day: string;
      /** Ids in `companies`. Join it, and group by `mainId`, to follow staff's merges. */
      buyerId: string | null;
      agencyId: string | null;
      winnerId: string | null;
      winner: string | null;
      region: string | null;
      industry: string | null;
      /** The key code of its main line as text, or none for what is not ICT. */
      productLines: Json<string[]>;
      /** Null when it is unknown or absurd, so that a plain sum is right. */
      amount: Fen | null;
      /** The sum as it was stated, when it was left out as absurd. */
      absurdAmount: Fen | null;
      /** Only of a project with one lot, where the amount can be held against it. */
      budget: Fen | null;
      method: ProcurementMethod | null;
      rate: string | null;
      sample: Flag;
    };
    /** Sums that look absurd, and that staff say are right. */
    confirmedAmounts: { noticeId: string; amount: Fen; userId: string | null; confirmedAt: Instant };
    /** The ledger's totals. An unknown region or industry is ''. */
    ledgerMonths: {
      /** '' holds every row once. A row is also counted under its line. */
      productLine: string;
      month: string;
      region: string;
      industry: string;
      sample: Flag;
      lots: number;
      amount: Fen;
      unknown: number;
      absurd: number;
    };
  }
}
