import type { Fen } from '@/lib/domain/money';
import type { PlanKind, PlanStage, Sector } from '@/lib/domain/plans';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Derived: a row for each notice that plans or approves works. */
    plans: {
      noticeId: string;
      kind: PlanKind;
      stage: PlanStage;
      name: string;
      owner: string | null;
      /** The start of the notice's text, for the list's search. */
      scope: string;
      region: string | null;
      day: string;
      amount: Fen | null;
      sector: Sector | null;
    };
  }
}
