import type { Range } from '@/lib/backend/reading/extract/document/model';
import type { Sheet } from '@/lib/backend/reading/extract/document/sheet';
import { distinctBy, type Found } from '@/lib/backend/reading/extract/finding';
import { type Clause, joinUpTo, piecesOf, styleOf } from '../clauses';
import { anyOf } from '@/lib/backend/reading/extract/values/patterns';
import { MOST_VOIDS } from '@/lib/domain/facts';

const LONGEST_VOID = 380;
const LONGEST_LIST = 30;

const VOIDS = anyOf(
  /无效(?:投标|响应|报价|标|应答|文件|处理|磋商|谈判|申请)|(?:投标|响应|报价|文件|磋商|谈判|应答|申请)\)?(?:文件)?均?(?:将被|被|将)?(?:视为|认定为|为|按|作)?无效/,
  /[视定作按判][为作]?无效|废标|否决|不予(?:受理|接收|通过|评审)|被淘汰|视为(?:自动)?(?:撤[销回]|放弃)其?(?:投标|响应|参选|应答|磋商|报价)|拒收|[被以]拒绝|拒绝(?:其|该|接[收受])/,
  /(?:审查|初审|评审|检查)(?:不合格|不通过)|不能?通过[^,]{0,6}审查|取消其?(?:投标|中标|成交|磋商|参选)(?:候选人)?资格|非实质性响应|不允许负?偏离|不可负?偏离/,
);
/** About the purchase being called off, a complaint or a contract, not about one bid. */
const NOT_A_BID =
  /不足[3三]家|权利$|废标后|废标理由|质疑|投诉|合同无效|[甲乙]方|不得据此|不作为[^,]{0,8}(?:无效|废标|否决)|不得[^,]{0,12}(?:认定|判定|作为)[^,]{0,8}无效/;
const LIST_LEAD = /(?:下列|以下|如下|下述)[^。]{0,80}$|:$/;
const CHECKLIST =
  /^[^,:]{0,6}(?:(?:资格|符合|响应|形式)性?(?:审查|检查|评审)(?:表|标准|内容|要求|条款)|初步评审(?:表|标准)|(?:废标|否决投?标?|无效投?标|投标无效|无效响应)的?(?:条款|情形|条件))(?:一览表)?:?$/;
const HEADING_CELL =
  /^(?:序号|内容|明细|情形|评审点.{0,4}|[审检评][查审](?:内容|因素|标准|项目?|要求)|条款号?|备注|是否[^,]{0,6}|[\d.]+)$/;
const ABOUT_STARS = /[“"「(带标注有非][★▲*※#]|[★▲*※#][”"」号)]|[★▲*※#]的?(?:条款|标[示识记注]|项)/;
/** A document may choose another sign than ★ for what must be met, and then says so. */
const OTHER_STAR =
  /[“"「(带标注有]([▲*※#])(?:(?![★▲*※#扣非]|重要|不作)[^。;]){0,40}(?:实质性|否决|无效|废标|必须满足)/g;
const LOT_CAPTION = /^(?:采购包|合同包|标[段项包]|包)[\d一二三四五六七八九十]{1,2}(?:\(.{0,40}\))?:?$/;
const SCORING = /^(?:分值构成|条款内容|评分(?:因素|标准))/;
const LONGEST_ROW_NAME = 20;

/** The clauses that void a bid, and the ★ requirements, in the order of the document. */
export function readVoids(sheet: Sheet, clauses: Clause[]): Found<string>[] {
  const [stated, starred]: [Range[], Range[]] = [[], []];
  const signs = [...new Set(sheet.matches(OTHER_STAR).map(([, sign]) => sign ?? ''))];
  const isStarred = ({ text }: Clause): boolean => text.includes('★') || signs.some((sign) => text.startsWith(sign));
  for (let at = 0; at < clauses.length; at++) {
    const clause = clauses[at] as Clause;
    const says = VOIDS.test(clause.text);
    const isLead = CHECKLIST.test(clause.text) || (says && LIST_LEAD.test(clause.text));
    if (isLead && LOT_CAPTION.test(clauses[at + 1]?.text ?? '')) at++;
    const items = isLead ? itemsAfter(sheet, clauses, at) : [];
    if (items.length > 0) {
      const isOfBids = !items.some(({ text }) => /不足[3三]家|^质疑/.test(text));
      if (isOfBids) stated.push(...withRowNames(items));
      at += items.length;
    } else if (isStarred(clause) && !ABOUT_STARS.test(clause.text)) starred.push(starredFrom(sheet, clauses, at));
    else if (says && !NOT_A_BID.test(clause.text) && clause.text.length > 7) stated.push(...withItsCause(clauses, at));
  }
  const [voids = [], stars = []] = [stated, starred].map((ranges) =>
    distinctBy(
      ranges.map((range) => ({
        ...range,
        value: sheet
          .written(range)
          .slice(0, LONGEST_VOID + 20)
          .toWellFormed(),
      })),
      ({ value }) => value.replace(/[^\u4e00-\u9fff]/g, ''),
    ).filter(({ value }) => value.length > 3),
  );
  // Neither kind crowds the other out.
  const keptStars = stars.slice(0, Math.max(MOST_VOIDS / 3, MOST_VOIDS - voids.length));
  return [...voids.slice(0, MOST_VOIDS - keptStars.length), ...keptStars].sort((a, b) => a.start - b.start);
}

/** A row's name, such as 投标有效期, says nothing without the cell beside it. */
function withRowNames(items: Clause[]): Range[] {
  let names: Clause[] = [];
  return items.flatMap((item, at) => {
    if (item.after === 'line') names = [];
    if (HEADING_CELL.test(item.text)) return [];
    if (items[at + 1]?.after === 'cell' && item.text.length <= LONGEST_ROW_NAME) {
      names.push(item);
      return [];
    }
    const ranges = joinUpTo([...names, ...piecesOf(item)], LONGEST_VOID);
    names = [];
    return ranges;
  });
}

/** `否则投标无效` says nothing without the sentence before it. */
function withItsCause(clauses: Clause[], at: number): Range[] {
  const [before, clause] = [clauses[at - 1], clauses[at] as Clause];
  const leans =
    clause.mark === '' &&
    clause.after !== 'cell' &&
    (clause.text.length < 45 || /^(?:否则|如有?违|不满足|不符合|未按)/.test(clause.text));
  const isSameItem = before && clause.after !== 'line' && clause.end - before.start <= LONGEST_VOID;
  if (leans && isSameItem && !VOIDS.test(before.text)) return [{ start: before.start, end: clause.end }];
  return clause.text.length <= LONGEST_VOID ? [clause] : [{ start: clause.end - LONGEST_VOID, end: clause.end }];
}

/** A starred line, or the row whose cell is a star. A starred heading brings the start of what it heads. */
function starredFrom(sheet: Sheet, clauses: Clause[], at: number): Range {
  const first = clauses[at] as Clause;
  const start = first.start + Math.max(0, first.text.indexOf('★') > 40 ? first.text.length - LONGEST_VOID : 0);
  let end = Math.min(first.end, start + LONGEST_VOID);
  for (const next of clauses.slice(at + 1, at + 12)) {
    const isSaid = end - start > 14 || sheet.text[end] === '。';
    const isNew = next.after === 'line' || (next.mark !== '' && next.after !== 'cell');
    if ((isNew && isSaid) || next.text.includes('★') || next.end - start > LONGEST_VOID) break;
    end = next.end;
  }
  return { start, end };
}

/** The items of the list or the cells of the table that follows a lead. */
function itemsAfter(sheet: Sheet, clauses: Clause[], lead: number): Clause[] {
  const following = clauses.slice(lead + 1, lead + 1 + LONGEST_LIST * 4);
  const [first, second] = following;
  const leadStyle = styleOf(clauses[lead]?.mark ?? '');
  const style = styleOf(first?.mark ?? '');
  if (!first || (style !== '' && style === leadStyle && !/^\(?[1一①]\D*$/.test(first.mark))) return [];
  const isTable = second?.after === 'cell';
  const end = following.findIndex((item, at) => {
    const isWithin = item.after !== 'line' && (item.mark === '' || item.after === 'cell');
    if (SCORING.test(item.text)) return true;
    if (at === 0 || isWithin) return false;
    if (isTable)
      return (
        !following.slice(at + 1, at + 2).some(({ after }) => after === 'cell') &&
        !(item.mark !== '' && styleOf(item.mark) !== '一' && styleOf(item.mark) !== leadStyle)
      );
    if (style !== '') return styleOf(item.mark) !== style;
    return item.mark !== '' || !(/的$|^[未不无]/.test(item.text) || sheet.text[item.end] === ';');
  });
  return following.slice(0, end < 0 ? undefined : end);
}
