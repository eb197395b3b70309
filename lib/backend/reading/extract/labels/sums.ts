import { either } from '../values/patterns';
import { WON } from './suppliers';

/** `cost` is what building works will cost, and `price` what some supplier asks. */
export type SumKind = 'budget' | 'ceiling' | 'estimate' | 'cost' | 'award' | 'price' | 'rate';

const QUALIFIER = either(
  new RegExp(`${WON}(?:公司|单位|人)?`),
  /采购|招标|标的|资金来源[及和与]|发包|项目|工程|建安|标段|合同|签约|订单|计划|财政|本次/,
  /投标|响应|应答|参选|竞价|最[终后高]|控制|拦标|审[核定]|批复|预[估计]|暂[估定]|不?含税|总/,
);
const HEAD = either(
  /[预概估]算(?:\([^()]{1,8}\)(?=金额))?|限[价额]|上限|[报造单]?价[格款]?|金额|额度?|[合总]计/,
  /经费|资金|费用|(?<=建安工程|建安)费|规模|(?<=标段计划|建安)投资|折扣率?|下浮率|优惠率|费率/,
);

/** A sum's label is qualifiers and head words, ending in a head: 最高应答总价, 控制经费, 预估不含税采购预算金额. */
export const SUM_LABEL = `(?:${QUALIFIER}|${HEAD}){0,7}${HEAD}`;

/** The first that fits decides: 最高投标报价 is a ceiling, and 合同估算价 no award. */
const KINDS: [SumKind, RegExp][] = [
  ['rate', /(?:率|折扣)$/],
  ['budget', /预算/],
  ['ceiling', /限[价额]|上限|控制|拦标|最高.{0,6}[价额]/],
  ['award', new RegExp(`${WON}.{0,5}[价额费]`)],
  ['cost', /造价|建安|(?:项目|工程)总?概算/],
  ['estimate', /[估概]算(?!.{0,2}投资)|(?:预[估计]|暂估|发包).{0,9}(?:[价额]|规模|费用)|计划.{0,3}(?:金额|投资|资金)/],
  ['award', /(?:合同|订单|签约).{0,4}[价额]/],
  ['estimate', /(?:采购|项目|招标)(?:不?含税)?总?(?:金?额|规模|经费|资金)|资金总额|^标的总?额|来源.金额/],
  ['price', /报价|总价|金额|(?:投标|响应|应答|参选|最[终后]|含税).{0,3}价|^(?:价格?|合计)$/],
];

export function kindOfSum(label: string): SumKind | null {
  const words = label.replace(/\([^()]*\)/g, '');
  return KINDS.find(([, pattern]) => pattern.test(words))?.[0] ?? null;
}
