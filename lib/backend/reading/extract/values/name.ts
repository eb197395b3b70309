import { leadingPlace } from '@/lib/backend/reading/names/places';
import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import type { Range } from '../document/model';
import { Break, type Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { isSurelyABody } from './name-kinds';
import { anyOf, either } from './patterns';
import { isPlaceholder } from './placeholders';

const LONGEST_NAME = 70;
const MOST_NAMES = 30;
const DATE = /20\d\d[年.-]|二[〇零○O]/y;
/** The words that an organisation's name ends in. */
const KIND = either(
  /公司|集团|银行|分行|支行|联社|商行|超市|酒楼|山庄|商城|药房|门市|工作室|合伙\)|个体工商户\)|个人独资\)/,
  /大学|中学|小学|学校|党校|分校|[一二三四五六七八九十附高初职]中|附小|幼儿园|实验室/,
  /中心|政府|[苗花]圃|联盟|海关|监狱|单位|基地|街道|机关|机构|法庭|部队|公园|办公室/,
  /Ltd\.?|LTD\.?|Limited|LIMITED|GmbH|Corporation|Inc\.?/,
  /[司局厅委办处院所站馆队部会社厂场店台署园校室行团库联府]/,
);
const NOTE = '(?:\\([^()]{1,40}\\))?(?:本级|机关)?';
const ENDS_AS_NAME = new RegExp(`${KIND}${NOTE}$`);
const UP_TO_LAST_KIND = new RegExp(`^.*${KIND}${NOTE}`);
const COMPANY = /^.{2,}?公司(?:[^()]{0,18}?(?:[分支]公司|分行|支行|营业部|经营部|研究院|研究所|分院)|\([^()]{1,40}\))?/;
/** What ends a name that runs straight on, as it does in flattened text. */
const NEXT_LABEL = anyOf(
  /(?:(?:中标|成交)?供应商|采购(?:人|单位)|招标人|中标人|(?:采购|招标)?代理机构|(?<!某)单位|企业|注册|联系|详细|通讯|办公)?(?:地址|联系人|联系方式|联系电话|电话)/,
  /(?:统一)?社会信用代码|法定代表人|项目(?:联系|负责|名称|编号|经理)|(?:建设|项目|服务|交货)地点/,
  /(?:中标|成交|中选)(?:\(成交\))?(?:金额|价)|(?:投标|最终|响应|应答)总?报价|合同金额/,
  /(?:采购|招标)?代理(?:机构|公司:|单位)|招标机构:|(?:采购|招标)(?:人|单位|方式)(?=信息|名称|:)/,
  /(?:中标|成交)(?:\(成交\))?(?:供应商|人|单位)(?=名称|:)|第[一二三](?:名|中标|成交|中选)/,
  /十?[一二三四五六七八九十]、|[②-⑳]|(?<![\dA-Za-z])\d{1,2}[、.](?!\d)|20\d\d年/,
  /(?<=公司|大学|研究[院所])[与和](?=[^,。;:]{4,30}(?:公司|[院所]))|委托|联合体|(?<=公司)联合(?=.{4,20}公司)|(?<=有限公司)(?=[^分支和与及(]{4,24}有限(?:责任)?公司)/,
  // Brackets that are no part of a name: a price, a lot, a role, a seal, a code or the firm's size.
  /\((?:[¥￥]|[\d.,]+万?元|[^()]{0,2}(?:包|标段|标项)[\d一二三四五]{0,2}\))/,
  /\((?:以下|下称|盖|公?章|签|联合体|牵头|主|即|原|现(?:更?名|为)|曾用名|简称|成员?[:)]|地址|[^()]{0,8}名称\)|[^()]{0,12}:)/,
  /\([^()]{0,40}(?:\d+[号幢栋楼室]|[路街道]\d)|(?<=公司)\((?![^()]{0,8}(?:合伙|本级|本部|独资|分公司)|[^()]{2,20}\)[^,。;:]{0,8}(?:公司|[分支]行))/,
  /\((?:统一社会|[\dA-Z]{15,18}\)|[大中小微]{1,2}型?(?:企业)?\))/,
);
const PROSE =
  /^(?:[的在将应须对与或于由按并不无未可已为是以及]|根据|原名|曾用名|简称|经[评审过研]|本项目|本次|我|该|其|各|所有|指定|采购人|招标人|中标人|供应商|投标人)|(?<!美)的|详见|应当|必须|不得|进行|提供|负责|要求|提出|收取|支付|文件|公告|\d{5}(?!部队)|^\(?\d[).、]|被.{0,6}列入/;
const PLACE_THAT_READS_AS_PROSE = /^(?:应[县城急用]|无[锡极棣为线]|于[都田洪]|将乐|对外|未央|可克达拉|不动产|并州|为)/;
const ADDRESS = /\d+(?:号|[楼层室幢栋])|[路街道巷]\d/;
const ROLE_ONLY =
  /^(?:采购|招标|建设|中标|成交|投标|代理|监督|业主|项目|主管|预算|计量|招标代理|采购代理|执行|联系|监管|申报)?(?:单位|机构|部门|公司|中心)(?:信息|名称)?$/;
/** Where a seal goes: `(盖章)`, or the mark that a signing system looks for, such as `&&&招标人盖章位置&&&`. */
const SEAL_MARK = /:?[&#$@{[(【]{1,4}[^&#$@{}[\]()【】]{0,8}[盖签公印]章[^&#$@{}[\]()【】]{0,6}[&#$@}\])】]{1,4}/y;
const PERSON = /^.{1,2}某+$|(?:先生|女士|老师|经理|主任|助理|警官)$/;

/** A registered name's own words may be any: 北京畅的科技有限公司. */
function isRegistered(text: string): boolean {
  const hasItsForm = /^.{4,22}有限(?:责任)?公司$/.test(text) && !/[,。]|委托|项目(?!管理|咨询)|[局院府]的/.test(text);
  return hasItsForm && leadingPlace(text, { short: true }).code !== '';
}

function isSound(text: string): boolean {
  const readsAsProse = (words: string): boolean => PROSE.test(words.replace(PLACE_THAT_READS_AS_PROSE, '某'));
  const isProse = readsAsProse(text) && !(isRegistered(text) && !readsAsProse(text.replace(/的|进行|提供/, '')));
  return text.length >= 2 && !isProse && !ROLE_ONLY.test(text) && !PERSON.test(text) && !isPlaceholder(text);
}

/** Whether a cell holds one or more organisations' names, and not an address. */
export function looksLikeName(cell: string): boolean {
  const text = cell.trim().replace(/\(?联合体\)?$/, '');
  return text.length >= 5 && text.length < 200 && ENDS_AS_NAME.test(text) && !ADDRESS.test(text) && isSound(text);
}

/** Where the words that may be a name end: at punctuation outside brackets, the next label, or the cell's edge. */
function limitOf(sheet: Sheet, start: number, limit: number): number {
  const edge = sheet.nextBreak(start, Break.cell, Math.min(limit, start + LONGEST_NAME + 20));
  const window = sheet.text.slice(start, edge);
  const label = window.search(NEXT_LABEL);
  const words =
    /^(?:[^,;。:、/!?()“”"《》]|\([^()]*\)|(?<=C[oO]\.),|(?<![司局院心校府会学所])、(?=[^,;。:、]{2,6}和.{2,8}局)|“[^”]*”|《[^》]{2,10}》)*/.exec(
      label < 0 ? window : window.slice(0, label),
    );
  return start + (words?.[0].length ?? 0);
}

/**
 * The organisation's name that starts at a place. `lenient` is for a value that its label vouches for:
 * it need not end in a known kind of body, so long as it holds one.
 */
export function nameAt(sheet: Sheet, at: number, lenient = false, limit = Infinity): Found<string> | null {
  const from = pastCell(sheet, at + (sheet.matchAt(SEAL_MARK, at)?.[0].length ?? 0), /\d{1,3}(?=[\u4e00-\u9fff])/y);
  const start =
    from +
    (sheet.matchAt(
      /[ :【[“"]*(?:\((?=[^()]{6,30}(?:公司|[局会院心府])\)(?!有限)))?(?:\([甲乙]方\):)?(?:\((?:主|成|牵头[人方]|联合体[^()]{0,4})\))?/y,
      from,
    )?.[0].length ?? 0);
  const end = endOfName(sheet, start, limitOf(sheet, start, limit), lenient);
  const text = sheet.text.slice(start, end);
  if (text.length > LONGEST_NAME || (text.length < 3 && !text.startsWith('某')) || !isSound(text) || ADDRESS.test(text))
    return null;
  const range = { start: /^\([^)]*$/.test(text) ? start + 1 : start, end };
  return { value: sheet.written(range), start: range.start, end };
}

function endOfName(sheet: Sheet, start: number, limit: number, lenient: boolean): number {
  for (let end = start; end < limit;) {
    end = sheet.nextBreak(end, Break.blank, limit);
    const text = sheet.text.slice(start, end);
    const goesOn =
      end < limit &&
      sheet.matchAt(
        /有限|股份|责任|公司|[分支]公司|(?<=[限任]公司)(?:(?!有限)[\u4e00-\u9fff]){2,10}[分支]公司|\(本级\)|\([^()]{2,6}\)(?:有限|股份)/y,
        end,
      );
    if (goesOn) continue;
    if (ENDS_AS_NAME.test(text) && (isSound(text) || !text.includes('公司'))) return end;
    const isLineEnd = end === limit || sheet.breakBefore(end) >= Break.line;
    if (
      !isLineEnd ||
      (end < limit && sheet.matchAt(/[^:]{0,8}(?:有限|公司)/y, end) && text.length > 1 && !UP_TO_LAST_KIND.test(text))
    )
      continue;
    const known = (COMPANY.exec(text) ?? UP_TO_LAST_KIND.exec(text))?.[0].length ?? 0;
    const isWhole =
      lenient && known > 2 && !text.includes('公司') && text.length - known <= 6 && sheet.text[end] !== ':';
    return isWhole ? end : start + known;
  }
  return start;
}

const LOT_AFTER = either(/\([^()]{0,3}(?:包|标段|标项)(?:[\d一二三四五]{0,2}|[、,][^()]{1,16})\)/);
const NEXT_ENTRY = new RegExp(`(?:项目)?${LOT_MARK}|[\\d.,]+万?元`, 'y');
const NOTE_AFTER = either(/\((?:[大中小微]{1,2}型企业|[¥￥]?[\d.,]{1,16}万?元|地址:[^()]{1,50})\)/);
const ROLE_AFTER = either(/\((?:联合体)?(?:牵头[人方]?|牵头单位|主体?|成员?方?|成员单位)\)/);
const SEPARATOR = either(
  /[;,]?\d{1,2}[.、](?=[^:,。]{2,24}公司(?![^,。]{0,8}受))/,
  /[、;,]?(?:\(\d{1,2}\)|[②-⑳])/,
  /[、;,/&+和与]{1,2}|联合(?!体)|(?=\((?:联合体|成))/,
);
const ROLE_BEFORE = either(/\(?(?:联合体)?(?:成员|协办)(?:单位|方|名称|[一二三\d])?:/, /\(?联合体:/);
/** After a firm, this is its address, though it ends as a name does. */
const A_BUILDING = /(?:大厦|园区|产业园|高新区|开发区).{0,12}(?:中心|[场室园])$/;
const BETWEEN_MEMBERS = new RegExp(
  `${LOT_AFTER}?${NOTE_AFTER}?${ROLE_AFTER}?${SEPARATOR}(?![、;,]?(?:项目)?${LOT_MARK})${ROLE_BEFORE}?|${LOT_AFTER}(?=[^,;。:]{4,40}?${LOT_AFTER})`,
  'y',
);

/** Past a row's number or a form's label, where it was a cell of its own. */
function pastCell(sheet: Sheet, at: number, words: RegExp): number {
  const end = at + (sheet.matchAt(words, at)?.[0].length ?? 0);
  return sheet.breakBefore(end) && sheet.text[end] !== ':' ? end : at;
}

/** A line that stands between a supplier's label and that of its address or price is its name, whatever it ends in. */
export function nameBetweenLabels(sheet: Sheet, start: number): Found<string>[] {
  const end = sheet.nextBreak(start, Break.blank, start + LONGEST_NAME);
  const text = sheet.text.slice(start, end);
  const isName =
    /^[\u4e00-\u9fff()]{5,30}$/.test(text) &&
    isSound(text) &&
    sheet.matchAt(/[^:]{0,12}(?:地址|金额|价格?)(?:\(.{1,3}\))?:/y, end);
  const isPlaced = isName && (/^.{2,6}[省市县区镇]../.test(text) || leadingPlace(text, { short: true }).code !== '');
  return isPlaced ? [{ value: sheet.written({ start, end }), start, end }] : [];
}

/** A name and those listed straight after it: a consortium, lead first, or several suppliers. */
export function namesAt(sheet: Sheet, from: number, limit = Infinity): Found<string>[] {
  const at = pastCell(sheet, pastCell(sheet, from, /\d{1,2}/y), /名称/y);
  const lead =
    sheet.matchAt(
      /(?:联合体)?(?:(?:牵头|主办)(?:人|单位|方)(?:名称)?|主体):|(?:\(1\)|①|1[.、](?!\d))?(?:(?:单位|供应商|投标人)?名称:)?/y,
      at,
    )?.[0].length ?? 0;
  const names: Found<string>[] = [];
  for (let name = nameAt(sheet, at + lead, false, limit); name && names.length < MOST_NAMES;) {
    names.push(name);
    const between: string | undefined = sheet.matchAt(BETWEEN_MEMBERS, name.end)?.[0];
    const next: number = name.end + (between?.length ?? 0);
    name = between !== undefined && next < limit ? nameAt(sheet, next, false, limit) : null;
    if (name && A_BUILDING.test(name.value)) break;
  }
  return names;
}

/** The firms after these, one to a line or parted by blanks. A name over a date is a signature. */
export function namesBelow(sheet: Sheet, above: Range[], gap: number = Break.line): Found<string>[] {
  const names: Found<string>[] = [];
  for (let at = above.at(-1)?.end ?? 0; sheet.breakBefore(at) === gap && names.length < MOST_NAMES;) {
    const name = sheet.matchAt(NEXT_ENTRY, at) ? null : nameAt(sheet, at);
    const isOfAKind = name && (isSurelyABody(name.value) || sheet.before(name.end, 3) === sheet.before(at, 3));
    if (!name || !isOfAKind || sheet.breakBefore(name.end) < gap || sheet.matchAt(DATE, name.end)) break;
    if (A_BUILDING.test(name.value)) break;
    names.push(name);
    at = name.end;
  }
  return names;
}

/** The name that ends at a place, and starts its clause or line. */
export function nameBefore(sheet: Sheet, end: number): Found<string> | null {
  let start = end;
  while (start > 0 && end - start < 40 && !/[,。;:、“]/.test(sheet.text[start - 1] ?? '')) {
    if (start < end && sheet.breakBefore(start)) break;
    start--;
  }
  start +=
    /^(?:.*(?:内容|概况|公告|最终|确定|推荐|恭喜|祝贺|结[论果][是为])|[\d.]+元?)/.exec(
      sheet.text.slice(start, end),
    )?.[0].length ?? 0;
  return nameAt(sheet, start, false, end);
}

/** A cell's text, unless it is empty or only fills the gap. */
export function cellText(sheet: Sheet, cell: Range | undefined, longest = 200): string | null {
  const text = cell ? sheet.written({ start: cell.start, end: Math.min(cell.end, cell.start + longest) }) : '';
  return text && !isPlaceholder(text) ? text : null;
}
