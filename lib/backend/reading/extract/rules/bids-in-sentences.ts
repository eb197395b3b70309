import type { Page } from '../document/page';
import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import { nameAt, nameBefore, namesAt } from '../values/name';
import { WON } from '../labels/suppliers';
import { isPlausible, sumAt } from '../values/sum';
import { type Bid, bidsOf, rankIn } from './bids';

const ROLE = `${WON}(候选)?(?:人|供应商|单位)`;
const CHOSEN = new RegExp(
  `(?:确定|推荐|选定|确认|由)(?:[^,。;:司]{0,16}(?:投标人|供应商)为|排名第.的|第.(?:中标|成交)?候选人)?(?=([^,。;:]{4,150}?)(?:等.{0,8})?(?:为[^,。;为]{0,12}?${WON}(?:人|供应商|单位)|(?:中标|中选|成交)[,。]))`,
  'g',
);
const NAMED_FIRST = new RegExp(
  `(?<=公司)[”"]?(?:\\([^()]{1,60}\\))?(?:(?:[^。;司]{0,20}被[确选]定|被推荐|作|成)?为[^,。;第]{0,10}?(?:第[一二三四五\\d](?:包|标段)的?)?(第[一二三])?${ROLE}|(?:以([^,。;]{4,30}?))?(?:中标|中选|成交)(?=[,。;]|本|该))`,
  'g',
);
const RANKED = /(?<=公司)[,(]?(?:综合)?(?:得分)?(?:排名|名列|位列)(第[一二三1-3])/g;
const REPLACED = /(?:中标|成交|中选)(?:人|供应商|单位)[^。;]{0,50}?(?:变更|更正|调整)为:?/g;
const ADDRESSED =
  /(?<=公司)(?:\(中标人名称\))?:(?=[^。:]{0,40}?[你贵](?:方|公?司|单位)[^]{0,160}?为[^,。;]{0,12}(?:中标|成交|中选)(?:人|供应商|单位))/g;
const LOT_THEN_WINNER = new RegExp(
  `${LOT_MARK}:(?=[^,。;:]{4,40}(?:,?(?:中标|成交|中选)(?:金额|价)|(?<=公司),[\\d.]+万?元))`,
  'g',
);

/** Suppliers that only a sentence names: `确定甲为成交供应商`, `甲以18万元中标`. */
export function bidsInSentences(page: Page): Bid[] {
  const chosen = [...page.matches(CHOSEN), ...page.matches(REPLACED)].flatMap((match) => {
    const at = match.index + match[0].length;
    const names = namesAt(page, at, at + (match[1]?.length ?? Infinity));
    return bidsOf(page, names, match.index, { standing: 'winner', rank: null, lot: null, list: 'sentence' });
  });
  if (chosen.length > 0) return chosen;
  const named = [...page.matches(NAMED_FIRST), ...page.matches(ADDRESSED)].flatMap((match) => namedFirst(page, match));
  if (named.length > 0) return named;
  const ofLots = page.matches(LOT_THEN_WINNER).flatMap((match) => afterLot(page, match));
  return ofLots.length > 0 ? ofLots : page.matches(RANKED).flatMap((match) => rankedAfter(page, match));
}

function rankedAfter(page: Page, { index, 1: nth = '' }: RegExpExecArray): Bid[] {
  const name = nameBefore(page, index);
  return name
    ? bidsOf(page, [name], name.start, { standing: 'candidate', rank: rankIn(nth), lot: null, list: 'sentence' })
    : [];
}

function afterLot(page: Page, { index, 0: mark }: RegExpExecArray): Bid[] {
  const name = nameAt(page, index + mark.length);
  return name
    ? bidsOf(page, [name], index, { standing: 'winner', rank: null, lot: mark.slice(0, -1), list: 'lots' })
    : [];
}

function namedFirst(page: Page, { index, 1: nth, 2: isCandidate, 3: terms }: RegExpExecArray): Bid[] {
  const name = nameBefore(page, index);
  if (!name) return [];
  const standing = isCandidate ? 'candidate' : 'winner';
  const sum = terms ? sumAt(page, index + 1) : null;
  const amount = sum && !sum.isPerUnit && isPlausible(sum.value) ? sum : null;
  const base = { standing, rank: isCandidate ? rankIn(nth ?? '') : null, lot: null, list: 'sentence' } as const;
  return bidsOf(page, [name], name.start, base).map((bid) => ({ ...bid, amount }));
}
