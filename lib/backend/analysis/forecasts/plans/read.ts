import type { StoredNotice } from '@/lib/backend/records/notices/derivation';
import type { Schema } from '@/lib/backend/platform/store/schema';
import { namesCompany } from '@/lib/domain/company-names';
import type { Fen } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';
import type { PlanStage } from '@/lib/domain/plans';
import { stageOf } from '@/lib/domain/project-stages';
import { sectorOf } from './sectors';

const OPENING = 5000;
const SCOPE_LENGTH = 500;

const WORKS_PLAN = /(?:招标|发包)计划|提前公示|拟在?建项目/;
const PAPER =
  '(?:报告)?(?:及(?:投资)?概算)?的?(?:审批|批复|批准|申请|登记|信息|结果|情况|证明|受理|前|文件){0,3}的?(?:公示|公告|通知书?|表|函|书)?';

/** What a title ends in, or the kind that came with the notice. */
const APPROVALS: [PlanStage, string][] = [
  ['feasibility', '(?:可行性研究|可研)(?:报告)?(?:\\(代项目建议书\\))?的?(?:批复|审批)'],
  ['design', '初步设计(?:报告)?(?:[及和](?:投资)?概算)?的?(?:批复|审批)'],
  ['proposal', '建议书的?(?:批复|审批)|立项'],
  ['authorised', '核准'],
  ['filed', '(?<!合同|文件|招标|验收|机构|企业|限价|控制价)备案'],
];
const ENDINGS = APPROVALS.map(([stage, words]) => [stage, new RegExp(`(?:${words})${PAPER}$`)] as const);
const GIVEN_APPROVAL = /^(?:项目)?审批(?:类|项目)?$/;
const OWNER =
  /(?:项目(?:\(法人\))?单位|建设单位|项目法人|项目业主|业主单位|申报单位)(?:名称)?\s*[:为]\s*([^\s,。;:]{4,40})/;
const INVESTMENT =
  /(?:总投资|投资总额)(?:估算|概算|额)?(\([万亿]?元\))?[\s:为约]{0,4}(?:人民币)?([\d,.]{1,16})\s*([万亿]?元|[万亿])?/;

export function isWorksPlan(title: string, givenType: string | null): boolean {
  return WORKS_PLAN.test(title) || WORKS_PLAN.test(givenType ?? '');
}

/** The works that a notice plans or approves, if it is such a notice. */
export function readPlan({
  id,
  record,
  facts,
  text,
}: Pick<StoredNotice, 'id' | 'record' | 'facts' | 'text'>): Schema['plans'] | null {
  const title = record.title.normalize('NFKC').replace(/\s+/g, '');
  const approval = approvalIn(title, record.type, facts.type);
  const isPlanned =
    facts.items.length === 0 && ['intention', 'other'].includes(stageOf(facts.type)) && isWorksPlan(title, record.type);
  if (!approval && !isPlanned) return null;
  const opening = text.slice(0, OPENING).normalize('NFKC');
  const name = nameIn(record.title);
  const stated = OWNER.exec(opening)?.[1] ?? null;
  return {
    noticeId: id,
    kind: approval ? 'approval' : 'planned',
    stage: approval ?? 'tenderPlan',
    name,
    // A buyer read from an approval's title would be the office that approves.
    owner: record.buyer ?? (namesCompany(stated) ? stated : approval ? null : facts.buyer),
    scope: opening.slice(0, SCOPE_LENGTH).toWellFormed(),
    region: facts.region,
    day: record.publishedAt.slice(0, 10),
    amount: investmentIn(opening) ?? facts.budget ?? record.budget,
    sector: sectorOf(name),
  };
}

function approvalIn(title: string, givenType: string | null, type: StoredNotice['facts']['type']): PlanStage | null {
  const stageIn = (text: string): PlanStage | undefined => ENDINGS.find(([, ending]) => ending.test(text))?.[0];
  const given = givenType
    ? (stageIn(givenType.replace(/(?:类|项目)$/, '')) ?? (GIVEN_APPROVAL.test(givenType) ? 'proposal' : null))
    : null;
  const inTitle = ['other', 'intention'].includes(stageOf(type)) && /项目|工程/.test(title) ? stageIn(title) : null;
  return inTitle ?? given;
}

function nameIn(title: string): string {
  const bare = ENDINGS.reduce((rest, [, ending]) => rest.replace(ending, ''), title.replace(/\s+/g, ''));
  const name = bare
    .replace(/^.{0,30}?关于(?:同意|核准)?/, '')
    .replace(/[-—_(（]?(?:(?:招标|发包)计划|提前公示).{0,12}$|的批复$/, '')
    .replace(/(?<=项目|工程|[)）])项目$/, '');
  return name.length < 4 ? title : name;
}

function investmentIn(text: string): Fen | null {
  const [, inLabel, figure, after] = INVESTMENT.exec(text) ?? [];
  const unit = after ?? inLabel?.slice(1, -1);
  return (unit && parseMoney(`${figure}${unit}`)?.fen) || null;
}
