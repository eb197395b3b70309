import type { Grounds, Party } from '@/lib/contract/forecasts';
import type { Fen } from '@/lib/domain/money';
import type { BuyerNotice, Purchase } from './purchases';

/** How far either side of its day a call is still the one that was expected. */
export const LEEWAY_DAYS = 90;

/** A forecast as one kind's rules make it. */
export interface Draft {
  notice: BuyerNotice;
  position?: number;
  name: string;
  need?: string | null;
  amount: Fen | null;
  suppliers?: Party[];
  grounds: Grounds;
  window: [start: string, end: string] | null;
  lapsesOn: string;
  closedBy: Purchase | undefined;
}
