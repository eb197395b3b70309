import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import type { Page } from '../document/page';
import { Break } from '../document/sheet';
import { distinctBy } from '../finding';
import { WON } from '../labels/suppliers';
import { nameBefore, namesAt } from '../values/name';
import { isAgentName, isSurelyABody } from '../values/name-kinds';
import { type Bid, bidsOf, MOST_BIDS } from './bids';

const FIRM_END = /(?<![我本贵该])公司(?![^,。;:]{0,10}分公司)/g;
const MOST_MENTIONS = 40;
/** Words that give a firm another part than the winner's. */
const OTHER_PART =
  /(?:[户行]名?|账户|银行|收款.{0,2}|厂[家商]|制造商|品牌|发布.{1,2}|业绩|质疑.{0,3}|未.{2,6}|技术支持)(?:名称)?:?$/;

const HEADING = new RegExp(`${WON}(?:情况|结果|信息|详细内容|明细|(?:供应商|人|单位)[^,。;:]{0,14})`, 'g');
const END_OF_SECTION =
  /[一二三四五六七八九十]、|评[审标委](?:委员|专家|小组|结果|情况)|小组|候选|未[中成通]|其[他它]|代理|招标人|采购人|得分|业绩|品牌:|厂[家商]|制造商/;
const ENTRY = new RegExp(`(?:(?:项目)?(${LOT_MARK}|[^,。;:]{2,6}标段(?=:))[:,]?)?`, 'y');
const SECTION_LENGTH = 600;
const MOST_HEADINGS = 10;

/** Under a heading such as 中标情况, in whatever layout: the only firm, or firms that each have their own lot or price. */
export function firmsUnderHeading(page: Page): Bid[] {
  for (const { index, 0: words } of page.matches(HEADING).slice(0, MOST_HEADINGS)) {
    const from = index + words.length;
    const isHeading = page.breakBefore(from) >= Break.line || page.matchAt(/:|(?:公[告示布])?如下/y, from);
    if (!isHeading || /业绩|须知|承诺/.test(words) || /[未原]$/.test(page.before(index, 1))) continue;
    const firms = firmsIn(
      page,
      from,
      from + `${page.text.slice(from, from + SECTION_LENGTH)}候选`.search(END_OF_SECTION),
    );
    const isPlain =
      distinctBy(firms, ({ name }) => name).length === 1 ||
      firms.every(({ lot, end }) => lot ?? page.matchAt(/,[\d.]+万?元/y, end));
    if (firms.length > 0 && isPlain) return distinctBy(firms, ({ name, lot }) => `${name} ${lot}`);
  }
  return [];
}

function firmsIn(page: Page, from: number, limit: number): Bid[] {
  const firms: Bid[] = [];
  for (let at = from; at < limit && firms.length < MOST_BIDS; at++) {
    const opens = page.breakBefore(at) || /[:;。]/.test(page.before(at, 1));
    if (!opens || /(?:地址|投标人|名单):$/.test(page.before(at, 4))) continue;
    const [opener = '', lot = null] = page.matchAt(ENTRY, at) ?? [];
    const names = namesAt(page, at + opener.length, limit);
    if (!isSurelyABody(names[0]?.value ?? '')) continue;
    firms.push(...bidsOf(page, names, at, { standing: 'winner', rank: null, lot, list: 'section' }));
    at = (names.at(-1)?.end ?? limit) - 1;
  }
  return firms;
}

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
