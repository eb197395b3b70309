import { PARTY_LABEL } from '../labels/parties';
import { kindOfSum, SUM_LABEL } from '../labels/sums';
import { standingOf, SUPPLIER_LABEL } from '../labels/suppliers';

/** Columns that one head word settles, whatever qualifies it. */
const PLAIN = [
  ['serial', /^(?:序号?|编号|品目号|品目编号|(?:投标|报名)序号)$/],
  ['rank', /(?:排名|排序|名次|顺序)$/],
  ['chosen', /^是否(?:中标|成交|中选|入围)$/],
  ['flag', /是否|[审核]查$/],
  ['first', /^第[一1](?:中标|成交|中选)?候选(?:人|供应商|单位)(?:名称)?$/],
  ['lot', /^(?:(?:采购|合同|分|标|子)?包组?|标段|标项|分标|包件|包别|标(?=号))(?:序?号|编号)?$/],
  ['fee', /(?:保证金|服务费(?=金额)|代理.*费|工本费|售价|评[审标]价)(?:金额|格)?$/],
  [
    'other',
    /^第[二三]|评[审标]价|服务费金额|代理.*费|收费|保证金|负责人|联系人$|代表人$|经理|理由|原因|业绩|证书|售价|工本费|预留/,
  ],
  ['score', /[得评总格术务]分(?:比例)?$|分值$/],
  ['unitPrice', /(?<![价额]\/)单价(?!\/)/],
  ['month', /^(?:预计|计划|拟)(?:采购|招标|发布|发标)(?!.*(?:[额价量]|规模))/],
  ['time', /(?:截止|开标|开启|获取|报名|签订)(?:时间|日期)/],
  ['before', /^(?:更正|变更|修改|澄清)前|^原(?![产子料材装厂油木])/],
  ['party', new RegExp(`^${PARTY_LABEL}(?:名称)?$`)],
] as const;

const DESCRIPTIVE = [
  ['brand', /品牌/],
  ['model', /型号/],
  ['address', /地[址点]$/],
  ['code', /(?:[编案水函划]号|[代编号]码)$/],
  ['count', /^.{0,4}(?:数量|面积)(?:[/及和]?单位)?$/],
  ['unit', /^(?:计量)?单位$/],
  ['period', /^(?:服务|履约|合同履行|合同)(?:时间|期限?|周期|年限)|^(?:计划)?工期/],
  ['need', /需求概况|^(?:采购|主要|简要)?(?:技术)?需求|^(?:项目|招标)概况|^主要(?:建设|招标)内容/],
  ['name', /^(?:.{0,12}名称|采购(?:标的|项目|条目)|标的物?|(?:采购|招标|服务|项目|分包)内容)$/],
  ['prose', /(?:要求|需求|标准|范围|描述|参数|内容|概况|说明|条件|资质|清单)$/],
  [
    'other',
    /^.{0,8}(?:备注|单位|质量|规格|方式|方法|信息|事项|情况|期限?|时间|结果|品目|目标|用途|标的|名单|来源|代表)$/,
  ],
  ['other', /产地|制造[厂商]|生产[厂商企]/],
] as const;

export const SUM_COLUMNS = ['budget', 'ceiling', 'estimate', 'award', 'price'] as const;

/** What a table's column holds, by its heading. */
export type Column =
  | (typeof PLAIN | typeof DESCRIPTIVE)[number][0]
  | (typeof SUM_COLUMNS)[number]
  | 'rate'
  | NonNullable<ReturnType<typeof standingOf>>;

export const NAME_COLUMNS: Column[] = ['winner', 'candidate', 'supplier', 'bidder'];

const LONGEST_HEADING = 24;
const NO_HEADING = /[:。;]|\d{2}|.{4}公司$|^[\d一二三四五六七八九十]+[、.]|^详?见|^按|^满足|^符合(?!性)/;
const NOTE = /\([^()]*\)|含\d{1,2}%(?:增值)?税|:万?元$/g;
const OF_SUPPLIER = new RegExp(`^${SUPPLIER_LABEL}(?:单位)?(?:名称|全称|信息|名单)?(?:[/及和、](?:联系)?地址)?$`);
const OF_SUM = new RegExp(`${SUM_LABEL}(?:/?(?:人民币)?万?元|[/或及、].{2,8})?$`);

/** Portals repeat their headings from notice to notice. */
const known = new Map<string, Column | null>();
const MOST_KNOWN = 5000;

export function columnOf(written: string): Column | null {
  if (written.length > LONGEST_HEADING * 2) return null;
  let column = known.get(written);
  if (column !== undefined) return column;
  if (known.size >= MOST_KNOWN) known.clear();
  column = classify(written.replace(NOTE, ''));
  // A copy, since a slice would keep its whole notice in memory.
  known.set(Buffer.from(written, 'utf16le').toString('utf16le'), column);
  return column;
}

function classify(heading: string): Column | null {
  if (heading.length > LONGEST_HEADING || heading.length < 1 || NO_HEADING.test(heading)) return null;
  const fits = ([, pattern]: readonly [string, RegExp]): boolean => pattern.test(heading);
  return PLAIN.find(fits)?.[0] ?? supplierColumn(heading) ?? sumColumn(heading) ?? DESCRIPTIVE.find(fits)?.[0] ?? null;
}

function supplierColumn(heading: string): Column | null {
  if (/^(?:单位|企业|公司)名称$/.test(heading)) return 'bidder';
  if (/^[预拟]?(?:中标|成交)名称$/.test(heading)) return 'winner';
  return OF_SUPPLIER.test(heading) && !/^第.{1,2}名$/.test(heading) ? standingOf(heading) : null;
}

function sumColumn(heading: string): Column | null {
  // Beside a column of suppliers, 中标结果 heads their prices.
  if (/^(?:中标|成交)结果$/.test(heading)) return 'award';
  const label = OF_SUM.exec(heading)?.[0].split(/(?<=[价额算])[/或及、]/)[0];
  const kind = label ? kindOfSum(label) : null;
  if (kind === 'estimate' && heading.includes('概算')) return 'budget';
  return kind === 'cost' ? (heading.includes('概算') ? 'budget' : 'other') : kind;
}
