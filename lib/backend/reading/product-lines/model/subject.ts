import type { Facts } from '@/lib/contract/facts';
import { REGIONS, shortRegionName } from '@/lib/domain/regions';
import { normalizeForSearch } from '@/lib/domain/search-text';

/** Stands where something was taken out, so that its neighbours never join into a word. */
export const GAP = '|';

const LONGEST_PLACE = 8;
const PLACES = new Set(REGIONS.flatMap(({ code, name }) => (code.length < 6 ? [name, shortRegionName(name)] : name)));
const pairAt = (text: string, at: number): number => (text.charCodeAt(at) << 14) ^ text.charCodeAt(at + 1);
const PLACE_STARTS = new Set([...PLACES].map((name) => pairAt(name, 0)));

const ORDER = /关于(.+)的(?:网上超市|在线询价|反向竞价|框架协议|网上服务市场|定点)/;
const OPERATOR =
  /(?:中国|中移)?(?:移动|电信|联通|联合网络通信|铁塔|广电|铁通)(?:通信)?(?:集团)?[\p{sc=Han}]{0,12}?公司|中国(?:移动|电信|联通|铁塔|广电)|(?:移动|电信|联通)(?=征集|20\d\d)/gu;
const BODY =
  /(?<=^|[|\d年度])[\p{sc=Han}()]{0,24}?(?:有限(?:责任)?公司|分公司|人民政府|委员会|办事处|(?<![布邮])局(?!域|部)|[支总大]队|(?<!智慧|互联网|数字|数字化)(?:医院|法院)|互联网法院|检察院|(?:融媒体|大数据|信息)中心(?=$|[|(]|20\d\d|本级)|研究[院所]|大学(?!生)|学院|[中小]学(?!生)|学校|幼儿园)/gu;
const STOCK = new RegExp(
  `(?:项目|采购|招标)编号|技术(?:规范书?|[评打]分(?:表|办法))|(?:相关|等)?文件|征求意见|意见|征集|关于|竞争性(?:磋商|谈判)|公开|邀请书?|[招投中流废]标|单一来源|直接采购
  |询[比价]|比选|磋商|谈判|遴选|候选人|成交|结果|更正|变更|澄清|答疑|终止|合同|预?公[告示]|资格预审|政府采购|采购|购置|意向|项目|框架|集中|重[发招新]|网上超市|电子卖场
  |(?:进场交易)?见证书|通知书|市场调[研查]|竞价|延期|正在(?=公告)|本级|事前|(?:技术)?评[审分](?:规则|标准|表|项)|打分表|第[一二三]轮
  |信息(?=公告)|的|电子(?:交易|招投?标|化|标)|政采云|不见面|全流程|第?[一二三四五六七八九十\\d]+[次批期包]|标[段包]|年度`.replace(
    /\s/g,
    '',
  ),
  'g',
);
const BOILERPLATE =
  /电子(?:交易|招投?标|投标|采购|化)[^,。;]{0,4}?(?:系统|平台)|政采云(?:平台)?|政府采购云平台|(?:交易|采购|招标|投标)(?:服务)?(?:平台|系统)|ca(?:数字)?(?:证书|锁)|电子卖场/g;
/** What is left between two gaps of 2026至2028年, or of 技术规范书及评分表. */
const LEFTOVERS = /(?<=^|\|)(?:[至及和等与年一二三四重次]|\d+)(?:\||$)/g;
const CODES = /\d+\.\d+[a-z]*|[a-z]*\d{3,}[a-z\d-]*(?:年度?|月)?|\d+(?:[年月个]+|至)/g;

/** Normalised, and without the names of the buyer, its agency and the site where bids are handed in. */
export function withoutParties(text: string, { buyer, agency }: Pick<Facts, 'buyer' | 'agency'>): string {
  const rest = [buyer, agency].reduce((left: string, party) => (party ? left.replaceAll(party, GAP) : left), text);
  return normalizeForSearch(rest).replace(BOILERPLATE, GAP);
}

/** What a normalised title says is bought: without organisations, places, numbers and the words of the procedure. */
export function subjectOf(title: string): string {
  const named = ORDER.exec(title)?.[1] ?? title;
  return withoutPlaces(named.replace(OPERATOR, GAP).replace(CODES, GAP).replace(BODY, keptIfTechnical))
    .replace(STOCK, GAP)
    .replace(/[^\p{sc=Han}a-z\d]+/gu, GAP)
    .replace(LEFTOVERS, '');
}

/** 网络设备采购某某医院 ends like a name, but begins with what is bought. */
function keptIfTechnical(name: string): string {
  return /采购|项目|系统(?!有限)|平台|设备(?!有限)|服务(?!中心|局|有限)/.test(name) ? name : GAP;
}

function withoutPlaces(text: string): string {
  let kept = '';
  let from = 0;
  for (let at = 0; at + 1 < text.length;) {
    let length = PLACE_STARTS.has(pairAt(text, at)) ? Math.min(LONGEST_PLACE, text.length - at) : 1;
    while (length > 1 && !PLACES.has(text.slice(at, at + length))) length--;
    if (length > 1) {
      kept += text.slice(from, at) + GAP;
      from = at + length;
    }
    at += length;
  }
  return kept + text.slice(from);
}
