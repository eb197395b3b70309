import type { ImportField } from '@/lib/domain/import-fields';
import { guessField } from './header-words';

/** The headers of each field, the surest first: of two columns for one field, the earlier name here is taken. */
const HEADERS: Record<Exclude<ImportField, 'ignore'>, string> = {
  title: `title 标题 公告标题 信息标题 标讯标题 招标标题 项目标题 公告名称 标讯名称 noticetitle
    项目名称 采购项目名称 招标项目名称 工程名称 projectname`,
  publishedAt: `publishedat 发布时间 发布日期 信息发布时间 信息发布日期 公告发布时间 公告发布日期 公告时间 公告日期 公示时间 公示日期 公布时间 公布日期
    pubtime pubdate publishtime publishdate published 批复日期 审批日期 核准日期 备案日期 备案时间 日期 时间 date`,
  type: `type 公告类型 公告类别 信息类型 信息类别 标讯类型 公告种类 中标阶段 招标阶段 noticetype subtype bidprocess bidtype 审批类型 审批事项 类型 采购方式 招标方式 toptype`,
  region: `region 省份 省 发布省份 所属省份 省级 province 城市 市 市区 地市 发布市级 所属城市 市级 city
    区县 县区 区 县 县城 发布区级 所属区县 county district 地区 区域 所属地区 所在地区 项目地区 省份地区 行政区域 行政区划 area`,
  projectNo: `projectno 项目编号 采购项目编号 招标项目编号 招标编号 采购编号 项目编码 项目标号 projectnumber projectcode`,
  buyer: `buyer 采购人 采购单位 招标人 招标单位 采购人名称 采购单位名称 招标人名称 招标单位名称 招采单位 采购方 招标方 业主单位 业主 建设单位 甲方
    项目单位 项目法人 callername purchaser`,
  agency: `agency 代理机构 代理单位 采购代理机构 招标代理机构 招标代理 代理机构名称 代理公司 agencyname`,
  budget: `budget 预算金额 预算 项目预算 采购预算 招标预算 招标金额 预算价 最高限价 招标控制价 控制价 招标估价`,
  winners: `winners winner 中标人 中标单位 中标供应商 成交供应商 成交单位 成交人 中标企业 中标公司 中标方 中标单位名称 中标人名称
    中标供应商名称 成交供应商名称 供应商名称 供应商 乙方 winnernames swinner winnerinfo`,
  awardAmount: `awardamount 中标金额 成交金额 中标总金额 总中标金额 中标价 中标价格 成交价 成交价格 合同金额 bidamount`,
  bidDeadline: `biddeadline 投标截止时间 投标截止日期 投标截止 响应截止时间 响应文件提交截止时间 递交截止时间 截标时间 截止时间 截止日期
    deadline bidendtime 开标时间 开标日期 bidopentime`,
  documentDeadline: `documentdeadline 报名截止时间 报名截止日期 报名截止 获取文件截止时间 文件获取截止时间 招标文件获取截止时间 标书获取截止时间
    截止报名时间 signendtime`,
  url: `url 原文链接 原文地址 原文网址 公告链接 公告地址 公告网址 官网查看地址 详情链接 链接 网址 链接地址 link 剑鱼标讯地址 href`,
  source: `source 来源 信息来源 来源网站 数据来源 发布平台 site`,
  id: `id 公告id 信息id 标讯id bidid noticeid`,
  text: `text 正文 公告正文 公告内容 正文内容 内容 公告详情 content body detail`,
  html: `html 正文html contenthtml`,
  items: `items 意向明细`,
  details: `项目地址 项目地点 建设地点 周期 工期 服务期 服务期限 合同期限 中标时间 中标日期 合同签订时间 合同签订日期 合同开始时间 合同结束时间
    招标单位联系人 招标单位联系人电话 采购单位联系人 采购单位联系电话 联系人 联系电话 采购内容 项目概况 建设内容 建设规模及内容 总投资 项目总投资 标的物 产品 smnames 其他候选人`,
};

/** A sum that is the award where the row names a winner, and else the budget. */
const EITHER_SUM = ['money', 'moneywan', '金额', '项目金额', 'amount'];

export interface HeaderMeaning {
  field: ImportField;
  rank: number;
  eitherSum?: boolean;
  /** It is told by the header's words alone, so the cells must bear it out. */
  isGuess?: boolean;
}

const MEANINGS = new Map<string, HeaderMeaning>([
  ...Object.entries(HEADERS).flatMap(([field, names]) =>
    names.split(/\s+/).map((name, rank) => [name, { field: field as ImportField, rank }] as const),
  ),
  ...EITHER_SUM.map((name, index) => [name, { field: 'budget', rank: 100 + index, eitherSum: true }] as const),
]);

const LONGEST_HEADER = 60;
const GUESS_RANK = 200;

/** Case, width, blanks, marks and whatever stands in brackets are set aside: `中标（成交）金额 [万元]*` is 中标金额. */
export function bareHeader(header: string): string {
  return header
    .slice(0, LONGEST_HEADER)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[([【][^)\]】]*[)\]】]|[^\p{L}\p{N}]/gu, '')
    .replace(/(?:单位)?(?:百万|[千万亿])?元$/, '');
}

export function meaningOf(header: string): HeaderMeaning | undefined {
  const bare = bareHeader(header);
  const listed = MEANINGS.get(bare);
  if (listed) return listed;
  const guess = guessField(bare);
  return guess && { field: guess.field, rank: GUESS_RANK + guess.rank, isGuess: true };
}
