import type { StatedTime } from '@/lib/domain/time';
import type { Page } from '../document/page';
import { listVerdict, verdictOf, type Verdicts } from '../finding';
import { readBond } from './bond';
import { clausesOf } from './clauses';
import { allTables, rowsOf } from './columns';
import { correctedConditions, eligibilityClauses, readConditions, statedApart } from './conditions';
import { readDatedTerms } from './dated-terms';
import { readEvaluationMethod } from './evaluation';
import { readScope } from './scope';
import { standingClauses } from './superseded';
import { readTender } from './tender';
import { readTrackRecord } from './track-record';
import { readBranchAllowed, readConsortiaAllowed, readMakerAuthorisation, readSmallFirmsOnly } from './who-may-bid';

const MOST_TABLES = 500;

/** What a call asks of a bidder, from its notice or from one of its documents. */
export function readTerms(
  page: Page,
  publishedAt: StatedTime,
  { isAttached, isAmendment }: { isAttached: boolean; isAmendment: boolean },
): Verdicts {
  const { isTender } = page;
  const clauses = clausesOf(page);
  const tables = allTables(page.tables)
    .slice(0, MOST_TABLES)
    .map((table) => rowsOf(page, table));
  const isCorrection = isAmendment && !isTender;
  const listed = isCorrection
    ? correctedConditions(page, standingClauses(page, clauses, tables))
    : eligibilityClauses(clauses, isTender);
  // Elsewhere in a long document, a certificate more often earns points than admits a bidder.
  const isListOnly = isTender || isAttached || isCorrection;
  const eligibility = isListOnly ? listed : [...listed, ...statedApart(page, clauses, listed)];
  const trackRecord = readTrackRecord(page, eligibility);
  const dates = readDatedTerms(page, publishedAt);
  return {
    scope: readScope(page, clauses, tables),
    qualifications: listVerdict(readConditions(page, eligibility)),
    trackRecordRequired: verdictOf(trackRecord.required),
    trackRecordAmount: verdictOf(trackRecord.amount),
    branchAllowed: verdictOf(readBranchAllowed(page, isListOnly ? listed : clauses)),
    makerAuthorisation: verdictOf(readMakerAuthorisation(eligibility)),
    smallFirmsOnly: verdictOf(readSmallFirmsOnly(page)),
    consortiaAllowed: verdictOf(readConsortiaAllowed(page)),
    bond: verdictOf(readBond(page, tables)),
    bondDeadline: verdictOf(dates.bondDeadline),
    siteVisit: verdictOf(dates.siteVisit),
    questionDeadline: verdictOf(dates.questionDeadline),
    evaluationMethod: verdictOf(readEvaluationMethod(page)),
    ...((isTender || isAttached) && readTender(page, clauses, tables)),
  };
}
