import { leadingPlace } from '@/lib/backend/reading/names/places';

const PUBLIC_CENTRE = /(?:政府采购|集中采购|公共资源|招投标|交易).{0,6}中心(?:.{0,6}分中心)?$|[省市县区]采购中心$/;
const AGENT_FIRM = /(?:招标|招投标|咨询|代理|(?:项目|工程|建设)管理|监理|造价|采购).{0,10}(?:公司|事务所|中心)$/;
const BUYS_FOR_ITSELF = /大学|学院|医院|银行/;

/** A government's purchasing centre or exchange. */
export const isPublicCentre = (name: string): boolean => PUBLIC_CENTRE.test(name);

/** Whether a name is of a body that buys for others. */
export function isAgentName(name: string): boolean {
  return isPublicCentre(name) || (AGENT_FIRM.test(name) && !BUYS_FOR_ITSELF.test(name));
}

/** Endings that nothing but an organisation has. Goods and places also end in 站, 室, 台 and 中心. */
const SURELY_A_BODY =
  /(?:公司|集团|银行|[分支商]行|联社|合作社|[出旅].社|超市|酒楼|山庄|宾馆|药房|电视台|报社|商[店场城]|[经营服].部|门市部?|工作室|事务所|研究[院所]|[设勘][计察测]院|大学|学[院校]|医院|[协学]会|[厂店]|合伙\)|个体工商户\)|独资\)|[A-Za-z.])(?:[(（].*)?$/;
/** The end of a firm's name, which a line break may have cut off. */
export const NAME_ENDING =
  '(?:.?(?:工程|科技|建设|集团|发展|服务|技术|咨询|贸易|管理|设备|信息|系统|器械|商贸|销售|安装){0,2}(?:股份)?(?:有限)?(?:责任)?公司|司)';
const ONLY_AN_ENDING = new RegExp(`^${NAME_ENDING}$`);
const A_THING = /(?:[平作]台|工作站|[教验]室|[据料]库|停车场|公园|采购办|机构|单位)(?:[(（].*)?$/;
const OF_A_FORM =
  /中标(?![^人单供金价候结公通].{1,12}有限公司$)|成交|供应商|投标|名称|品牌及|规格|^万元|\d万?元|序号|[“”]|^包[为\d一二三]|项目$|是指|采购人/;

export const isSurelyABody = (name: string): boolean => SURELY_A_BODY.test(name);

/** A stricter test than `looksLikeName`, for a name that will stand in rankings. */
export function couldBeSupplier(name: string): boolean {
  if (OF_A_FORM.test(name) && !/“.+”.{2,}公司$/.test(name)) return false;
  if (name.length < 5 || ONLY_AN_ENDING.test(name)) return /^某|^.{2}(?:公司|大学|[商银]行)$/.test(name);
  if (SURELY_A_BODY.test(name)) return true;
  const isPlaced =
    /^(?:中国|中华|中央|国家|全国|.{2,6}[省市县区镇])/.test(name) || leadingPlace(name, { short: true }).code !== '';
  return !A_THING.test(name) && (isPlaced || name.length >= 8);
}
