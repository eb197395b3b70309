import type { Sheet } from '@/lib/backend/reading/extract/document/sheet';
import { listVerdict, verdictOf, type Verdicts } from '@/lib/backend/reading/extract/finding';
import type { Clause } from '../clauses';
import type { Place } from '../columns';
import { readPaymentTerms } from './payment';
import { readPriceByLowest, readScoreSplit } from './score-split';
import { readScoring } from './scoring';
import { readVoids } from './voids';
import { readWeights } from './weights';

/** What only a tender document says: how bids are scored, what voids one, and how the winner is paid. */
export function readTender(sheet: Sheet, clauses: Clause[], tables: Place[][][]): Verdicts {
  const weights = readWeights(tables);
  const scoring = readScoring(sheet, clauses, tables, weights);
  return {
    scoring: listVerdict(scoring),
    scoreSplit: verdictOf(readScoreSplit(sheet, scoring, weights)),
    priceByLowest: verdictOf(readPriceByLowest(sheet)),
    voids: listVerdict(readVoids(sheet, clauses)),
    paymentTerms: verdictOf(readPaymentTerms(sheet, clauses)),
  };
}
