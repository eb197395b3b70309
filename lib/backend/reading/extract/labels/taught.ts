import type { TaughtFact } from '@/lib/domain/label-meanings';

/** A label that an administrator has explained. */
export interface TaughtLabel {
  label: string;
  fact: TaughtFact;
}

/** A taught label is read as the usual one for its fact, so it is ranked and vetoed like any other. */
export const USUAL_LABELS: Record<TaughtFact, string> = {
  winners: '中标人',
  buyer: '采购人',
  agency: '采购代理机构',
  budget: '预算金额',
  awardAmount: '中标金额',
  projectNo: '项目编号',
  bidDeadline: '投标截止时间',
  documentDeadline: '获取文件截止时间',
};
