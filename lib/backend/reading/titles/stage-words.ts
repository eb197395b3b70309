const list = (words: string): string[] => words.split(/\s+/);

/** What a document calls itself. */
const KINDS = list('公告 公示 预告 通知 通知书 见证书 确认书 函');
export const REVISIONS = list('更正 变更 澄清 答疑 延期 补遗');
const STEPS = [
  ...list('公开 邀请 国内 竞争性 招标 磋商 谈判 询价 询比 比选 竞价 单一来源 直接 资格预审 招标计划'),
  ...list('结果 中标 成交 中选 候选人 候选供应商 评标 评审 合同'),
  ...REVISIONS,
  ...list('补充 更改 勘误 顺延 暂停 暂缓 终止 中止 废标 废包 流标 失败 异常 质疑答复'),
];
/** These belong to the stage in one title and to the purchase in the next, so a name that is shown keeps them. */
const AMBIGUOUS = list(
  '采购 项目 信息 事项 事前 预 的 意见 征集 征求 文件 相关 需求 验收 履约 其他 技术规范书 技术规范 技术规范等 及技术评分表 ' +
    '开标 开标会议 谈判会议 开标时间 截止时间 恢复公告 恢复通知 调整公告 修改公告',
);

/** The words with which a title names its stage and not its purchase, the longest first. */
export const STAGE_WORDS = [...KINDS, ...STEPS, ...AMBIGUOUS].sort((a, b) => b.length - a.length);

const STEP = STEPS.join('|');
const ROUND = '第?[一二三四五\\d]次|重发|重招';
const PIECE = [
  STEP,
  '[-_的]|\\[采购\\]|(?:信息|意向|预)(?=公)',
  '(?<=项目-?|采购|[)）]|询比|询价|来源|谈判|磋商|直接)采购(?:项目)?',
  `[(（](?:${STEP})[)）]`,
];
const endingOf = (round: string): RegExp =>
  new RegExp(`(?:${[...PIECE, round].join('|')}){0,10}(?:${KINDS.join('|')})(?:[(（][^()（）]{1,24}[)）]){0,2}$`);
const ENDING = endingOf(`[(（]?(?:${ROUND})[)）]?(?:公示(?=第)|(?=公[告示]))`);
const ENDING_WITH_ROUND = endingOf(`[(（](?:${ROUND})(?:招标)?[)）]|${ROUND}`);

/** A title as it is written, up to the words that name its stage. A round (二次) stays unless it is to go too. */
export function beforeStage(title: string, { dropRound = false } = {}): string {
  return title.replace(dropRound ? ENDING_WITH_ROUND : ENDING, '');
}
