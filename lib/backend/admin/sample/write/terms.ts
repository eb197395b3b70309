import { DAY, formatDay, startOf, type StatedTime } from '@/lib/domain/time';
import type { Purchase } from '../invent/purchase';
import { lines, table, written } from './html';

const LICENCES = [
  '具有电子与智能化工程专业承包二级及以上资质',
  '通过ISO27001信息安全管理体系认证',
  '具有电子与智能化工程专业承包一级资质',
  '具有涉密信息系统集成乙级及以上资质',
  '具有软件能力成熟度CMMI3级及以上认证',
];

/** Varies by the name, so that the market's own random draws stay as they are. */
function turnOf({ name }: Purchase): number {
  return [...name].reduce((sum, character) => sum + character.charCodeAt(0), 0);
}

export function conditions(purchase: Purchase): string[] {
  const turn = turnOf(purchase);
  const least = Math.max(10, Math.round(purchase.budget / 30_000_000) * 10);
  return [
    `4.投标人须${LICENCES[turn % LICENCES.length]}；`,
    `5.近三年具有单项合同金额${least}万元及以上的类似项目业绩；`,
    turn % 7 === 0 ? '6.本项目不接受分支机构投标。' : '6.分支机构投标的，须提供总公司的授权书。',
  ];
}

export function datedTerms(purchase: Purchase, bids: StatedTime): string[] {
  const before = (days: number, hour: string): string =>
    written(`${formatDay((startOf(bids) ?? 0) - days * DAY)} ${hour}`);
  return [
    `保证金到账截止时间：${before(1, '17:00')}`,
    ...(turnOf(purchase) % 2 === 0
      ? [`现场踏勘时间：${before(5, '14:30')}`, `提问截止时间：${before(4, '17:00')}`]
      : []),
    '评标办法：综合评分法',
  ];
}

/** A short tender document. */
export function tenderDocument(): string {
  const scoring = table(
    ['评审内容', '评分因素', '分值', '评分标准'],
    [
      ['价格部分', '投标报价', 30, '满足要求且最低的报价为评标基准价。报价得分=(评标基准价/投标报价)×30。'],
      ['技术部分', '技术参数响应', 25, '全部满足的得25分，每负偏离一项扣2分。'],
      ['技术部分', '实施方案', 15, '进度、人员和风险措施完整可行的得15分。'],
      ['技术部分', '售后服务', 10, '两小时内到场的得10分。'],
      ['商务部分', '同类业绩', 12, '每提供一份同类项目合同得3分。'],
      ['商务部分', '体系认证', 8, '每提供一项有效认证得2分。'],
    ],
  );
  const instructions = lines(
    '第一章 投标人须知',
    '1.投标报价超过预算金额的，投标无效。',
    '2.有下列情形之一的，按无效投标处理：',
    '（1）投标文件未按要求签署、盖章的；',
    '（2）投标有效期不足90天的；',
    '（3）未按时足额缴纳投标保证金的。',
    '第二章 采购需求',
    '★1.质保期自验收合格之日起不少于三年。',
    '★2.须与采购人现有系统对接，费用含在报价中。',
    '3.付款方式：合同签订后支付30%，验收合格后支付65%，质保期满后支付5%。',
    '第三章 评分标准',
  );
  return `<!doctype html><html><meta charset="utf-8"><body>${instructions}${scoring}</body></html>`;
}
