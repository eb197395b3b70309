const NOTHING = /^(?:[-—–_/\\*.。,，、?？×\s]+|暂?无|空|略|未知|不详|待定|不适用|保密|null|none|nan|undefined|n\/a)$/i;
const POINTER = /^[(（]?(?:详?见|详情|请见|(?:公告|原文)?未(?:明确|列|提供|公[开布示]|披露|注明|填)|不予?公[开布示])/;
const LABEL =
  /^(?:统一社会信用代码|组织机构代码|(?:单位|机构|企业|供应商)?(?:名称|地址)|联系(?:人|方式|电话)|(?:采购|招标)?代理(?:机构|公司)|采购(?:人|单位)|招标人|(?:中标|成交)(?:人|单位|供应商))[:：]?$/;

/** Whether a value only fills a gap: `/`, `详见附件`, or a label that a scraper took for the value. */
export function isPlaceholder(value: string): boolean {
  return NOTHING.test(value) || POINTER.test(value) || LABEL.test(value);
}

/** The names in a list of them. A comma within a name (`Co., Ltd.`, or in brackets) does not split it. */
export function splitNames(list: string): string[] {
  return list
    .split(/[;；|\n]|(?<=公司|[院所厂中心店社行部局学)）])[,，、](?![^(（]{0,40}[)）])/)
    .map((name) => name.trim())
    .filter(Boolean);
}
