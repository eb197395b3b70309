import type { Fen } from '@/lib/domain/money';

const LEAST_PURCHASE = 1_000_00;
const LEAST_WORKS = 10_000_00;
const LEAST_ESTIMATED_WORKS = 100_000_00;
const MALL = /网上超市|网超|卖场|商城|服务市场|\d件的竞价采购/;
const WORKS = /(?:工程|建设)(?![局厅院]|.{0,6}(?:公司|学|管理|委员会))|施工|改造|整治|治理|总承包|招标计划|[新改扩]建/;

/** Whether a sum that was written with no unit is so small, for what the title buys, that it is likelier to be 万元. */
export function isTooSmallForYuan(fen: Fen, written: string, title: string): boolean {
  if (MALL.test(title)) return false;
  const [isWorks, isEstimate] = [WORKS.test(title), written.includes('约')];
  return fen < (isWorks && isEstimate ? LEAST_ESTIMATED_WORKS : isWorks || isEstimate ? LEAST_WORKS : LEAST_PURCHASE);
}
