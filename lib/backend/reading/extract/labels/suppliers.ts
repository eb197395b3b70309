import { either } from '../values/patterns';

/** How a notice speaks of a supplier. A bare 供应商 is a winner only in a result that names no other. */
export type Standing = 'winner' | 'supplier' | 'candidate' | 'bidder';

const WON_WORD = '(?:中标|成交|中选|入围|入选|定标|主选|中签|获选|当选|竞得)';
/** The words for having won, alone or paired: `中标(成交)`, `中标、成交`. */
export const WON = `${WON_WORD}(?:\\(${WON_WORD}\\)|[/、或]?成交)?`;

const NTH = '第[一二三四五六七八九十\\d]{1,2}';
const BIDDING = '投标|响应|应答|报价|参选|申请|竞标|竞价|竞选|参与|应征';
const UNDERTAKING = '签约|承包|承接|承揽|承建|承做';

const QUALIFIER = either(
  new RegExp(`${WON}|${UNDERTAKING}|${BIDDING}|${NTH}(?:名|顺序|顺位)?的?`),
  /候选|排[序名]|推荐的?|拟定?|预|最终|有效|合格|供货|合作/,
);
const TRADER = '供应商|供货商|服务商|集成商|承包商|经销商|合作伙伴|社会资本方?';
const HEAD = `${TRADER}|人|方(?![式法案])|单位|商|企业|公司|厂[商家]|机构|银行|联合体`;

/** A supplier's label is qualifiers and then a head word, so 入选合作方 and 第一中标排序单位 need no entry. */
export const SUPPLIER_LABEL = either(
  new RegExp(`${QUALIFIER}{1,5}(?:${HEAD})(?:单位|供应商)?(?:${NTH}名|[一二三四五\\d](?=:|名称))?`),
  new RegExp(`${TRADER}|[乙卖供]方|${NTH}名|排名${NTH}名?`),
);

/** The first qualifier that a label holds decides. */
const STANDINGS: [Standing, RegExp][] = [
  ['candidate', new RegExp(`候选|${NTH}|排[名序]|^推荐的?(?:${HEAD})`)],
  ['winner', new RegExp(`${WON_WORD}|${UNDERTAKING}|[乙卖]方`)],
  ['bidder', new RegExp(BIDDING)],
  ['supplier', new RegExp(`${TRADER}|供[货方]|合作`)],
];

export function standingOf(label: string): Standing | null {
  return STANDINGS.find(([, qualifier]) => qualifier.test(label))?.[0] ?? null;
}
