import { familyOf, type NoticeType } from '@/lib/domain/notice-types';
import type { Page } from './document/page';
import { distinctBy, listVerdict, verdictOf, type Verdicts } from './finding';
import { amendsResult, readAmendedResult } from './rules/amended-result';
import { readAwards } from './rules/awards';
import { readBudget } from './rules/budget';
import { readContacts } from './rules/contacts';
import { readDates } from './rules/dates';
import { readItems, readProducts } from './rules/goods';
import { lotsOf } from './rules/lots';
import { hasWinners, isOpenStage } from './rules/notice-type';
import { readParties } from './rules/parties';
import { readProjectName, readProjectNo } from './rules/project';
import { readServicePeriod } from './rules/service-period';
import { readTerms } from './terms';
import type { NoticeRecord } from './types';

/** Of a result with more, the rest of the total is counted as one row. */
const MOST_LOTS = 1000;

/** What a body or an attachment states, of the facts that a notice of this type can have. */
export function readPage(page: Page, type: NoticeType | null, record: NoticeRecord, isAttached = false): Verdicts {
  if (!page.text) return {};
  const { buyer, agency } = readParties(page);
  const parties = [buyer?.value, agency?.value, record.buyer, record.agency].flatMap((name) => name ?? []);
  const period = readServicePeriod(page);
  const budget = readBudget(page, type !== null && hasWinners(type), period);
  const awards = hasWinners(type) ? readAwards(page, type, parties) : null;
  const winners = distinctBy(awards?.won ?? [], ({ name }) => name.normalize('NFKC'));
  const isAmendment = type !== null && familyOf(type) === 500;
  const dates = readDates(page, record.publishedAt, isAmendment);
  const isOpen = isOpenStage(type) || (type === 700 && winners.length === 0);
  return {
    projectNo: readProjectNo(page),
    projectName: type === 601 && page.grids.length > 0 ? null : readProjectName(page),
    buyer,
    agency,
    budget: budget.total,
    winners: listVerdict(winners.map(({ name, start, end }) => ({ value: name, start, end }))),
    awardAmount: awards?.amount,
    lots: type === 601 ? null : listVerdict(lotsOf(budget.lots, awards).slice(0, MOST_LOTS)),
    bidders: listVerdict(awards?.bidders ?? []),
    openingTime: dates.openingTime,
    contractDate: type === 800 || type === 700 ? dates.contractDate : null,
    servicePeriod: verdictOf(period),
    contacts: listVerdict(readContacts(page)),
    products: listVerdict(readProducts(page)),
    items: type === 601 ? listVerdict(readItems(page)) : null,
    ...(isOpen && {
      bidDeadline: dates.bidDeadline,
      documentDeadline: dates.documentDeadline,
      ...readTerms(page, record.publishedAt, { isAttached, isAmendment }),
    }),
    ...(type !== null &&
      familyOf(type) === 500 &&
      !isAttached &&
      amendsResult(record.title, page) &&
      readAmendedResult(page, parties)),
  };
}
