import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { Grounds, Party } from '@/lib/contract/forecasts';
import type { ForecastKind } from '@/lib/domain/forecasts';
import type { Fen } from '@/lib/domain/money';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    /** Derived from each buyer's notices. Days are `YYYY-MM-DD`. Closed and lapsed rows stay, for the hit rate. */
    forecasts: {
      id: string;
      kind: ForecastKind;
      noticeId: string;
      /** An item's place in its intention. */
      position: number;
      /** What it was worked out with: the buyer's main id in `companies`, or the notice's id if that names no buyer. */
      groupId: string;
      buyerId: string | null;
      buyer: string | null;
      region: string | null;
      industry: string | null;
      name: string;
      need: string | null;
      amount: Fen | null;
      suppliers: Json<Party[]>;
      /** Key codes as text, so that `like '%"3"%'` finds a line's rows. */
      productLines: Json<string[]>;
      grounds: Json<Grounds>;
      madeOn: string;
      windowStart: string | null;
      windowEnd: string | null;
      /** The last day on which it is open, if nothing closes it. */
      lapsesOn: string;
      closedById: string | null;
      closedOn: string | null;
      sample: Flag;
    };
    /** The groups whose notices have changed. `mark` is new with each change. */
    staleForecasts: { groupId: string; mark: string };
  }
}
