import type { ImportField } from '@/lib/domain/import-fields';

const WHEN = '(?:时间|日期|日|time|date|day|at|on)';
const SUM = '(?:金额|总额|价格?|额|amount|amt|money|price)';
const NAME = '(?:名称?|全称|name)?';
const END = '(?:截止|结束|截至)';
const PAPERS = '(?:报名|获取|领取|购买|发售|下载)';

/** A header is a head word and what qualifies it. Of two columns for one field, the earlier rule's is taken. */
const RULES: [ImportField, string][] = [
  ['documentDeadline', `.{0,6}(?:${PAPERS}.{0,4}${END}|${END}.{0,2}${PAPERS}.{0,4})${WHEN}?`],
  ['documentDeadline', `(?:sign(?:up)?|enroll?|register|apply|file|doc)(?:end${WHEN}|deadline)`],
  ['bidDeadline', `(?:.{0,4}(?:投标|响应|应答|递交|提交|报价|竞价).{0,6}${END}|${END}(?:投标|响应|递交|报价))${WHEN}?`],
  ['bidDeadline', `(?:bid|tender|submit)(?:(?:end|close|closing)${WHEN}|deadline)`],
  ['bidDeadline', `.{0,2}开标${WHEN}|(?:bid)?open(?:ing|bid)?${WHEN}`],
  ['publishedAt', `(?!.*(?:预计|计划|拟)).{0,4}(?:发布|公布|发表|刊登|挂网|发稿|发文|公告|公示|信息)(?:开始)?${WHEN}`],
  ['publishedAt', `(?:notice)?(?:pub(?:lish(?:ed)?|lication)?|release|post(?:ed)?|issue|notice|info)${WHEN}`],
  ['publishedAt', `(?:接收|收录|录入|推送|创建|添加|入库|更新)${WHEN}|time|datetime|day`],
  ['publishedAt', `(?:c|created?|add)${WHEN}|(?:采集|抓取|爬取)${WHEN}`],
  ['title', '(?!.*[副小子]标题).{0,6}(?:标题|题目)|(?:bid|tender|project|info|article|news|doc|bulletin)title'],
  [
    'title',
    '(?:招标|采购|中标|信息|公示|标书|商机|标段).{0,2}(?<![人商位构品物方理])名称|项目名|(?:notice|bid|tender|bulletin)name',
  ],
  ['title', '名称|项目|name|subject'],
  [
    'projectNo',
    '.{0,4}(?:项目|招标|采购|标书)(?:[编标文]号|编码)|(?:project|proj|tender|bid|purchase)(?:no|num|number|code)',
  ],
  ['budget', `.{0,4}(?:预算|限价|控制价|估算价|拦标价)总?${SUM}?|(?:project|total)?budget${SUM}?`],
  ['awardAmount', `.{0,2}(?:中标|成交|中选|合同)(?:成交)?[总报]?${SUM}|(?:award|win(?:ning)?|deal|contract)${SUM}`],
  ['agency', `.{0,4}代理(?:机构|单位|公司)?${NAME}|agent${NAME}`],
  [
    'winners',
    `.{0,2}(?:中标|成交|中选)(?:成交)?(?:人|商|单位|供应商|企业|厂商|公司)${NAME}|(?:winner|supplier|winbidder)s?${NAME}`,
  ],
  ['buyer', `(?:采购|招标|建设|业主|需求)(?:人|单位|方|机构)${NAME}|(?:buyer|purchaser|tenderee)${NAME}`],
  [
    'url',
    '(?!.*(?:附件|下载|图片)).{0,6}(?:链接|网址)(?:地址)?|(?:detail|source|page|notice|info|原文|公告|详情)(?:页)?(?:url|link)',
  ],
  [
    'region',
    '(?:所在|所属|项目|采购|招标)(?:省份?|地?市|城市|区县|地区|区域)|地域|省市|(?:province|city|area|region|district)name',
  ],
];

const PATTERNS = RULES.map(([field, source]) => ({ field, pattern: new RegExp(`^(?:${source})$`) }));

/** What a header that is in no list would mean. Give it as `bareHeader` leaves it. */
export function guessField(bare: string): { field: ImportField; rank: number } | undefined {
  const rank = PATTERNS.findIndex(({ pattern }) => pattern.test(bare));
  const field = PATTERNS[rank]?.field;
  return field && { field, rank };
}
