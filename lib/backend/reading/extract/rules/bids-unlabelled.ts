import type { Page } from '../document/page';
import { Break } from '../document/sheet';
import { distinctBy } from '../finding';
import { nameBefore } from '../values/name';
import { isAgentName } from '../values/name-kinds';
import { type Bid, bidsOf } from './bids';

const FIRM_END = /(?<![我本贵该])公司(?![^,。;:]{0,10}分公司)/g;
const MOST_MENTIONS = 40;
/** Words that give a firm another part than the winner's. */
const OTHER_PART =
  /(?:[户行]名?|账户|银行|收款.{0,2}|厂[家商]|制造商|品牌|发布.{1,2}|业绩|质疑.{0,3}|未.{2,6}|技术支持)(?:名称)?:?$/;

/** A result that names just one firm besides its buyer and agency names its winner, whatever the layout. */
export function loneFirm(page: Page, isParty: (name: string) => boolean): Bid[] {
  const ends = page.matches(FIRM_END).map(({ index, 0: words }) => index + words.length);
  if (ends.length > MOST_MENTIONS || /候选|未中标|未成交/.test(page.text)) return [];
  const names = ends.map((end) => nameBefore(page, end));
  const firms = names.flatMap((name) => (name && !isParty(name.value) && !isAgentName(name.value) ? name : []));
  const [firm, other] = distinctBy(firms, ({ value }) => value);
  if (!firm || other || OTHER_PART.test(page.before(firm.start, 12)) || /银行|保险/.test(firm.value)) return [];
  const isApart = page.breakBefore(firm.start) > Break.none || /[:\d元)]/.test(page.before(firm.start, 1));
  const isAnnounced = /中标|成交|中选/.test(page.text.slice(0, firm.start)) && !page.matchAt(/受|关于|委托/y, firm.end);
  if (!isApart || !isAnnounced) return [];
  return bidsOf(page, [firm], firm.start, { standing: 'winner', rank: null, lot: null, list: 'lone' });
}
