/** A river or a part of the country, as only a body of its own is named after. A street may be too. */
const GREAT_PLACE =
  /^(?:江淮|长江|黄河|淮河|珠江|海河|长三角|粤港澳|京津冀|中关村|中科|华[东南北中]|[东西][南北](?![街路片区部])|[皖苏浙鲁豫鄂湘赣闽粤川陕][东西南北中])(?![东西南北中]?(?:路|街|道|大道|[镇乡村社])|.{0,4}(?:[中小]学|学校|幼儿园|医院))/;
/** Kinds of body that are given a name, where an office is only called after its task. */
const NAMED_KIND = /(?:创新中心|实验室|工程局|工程院|出版社|纪念馆|地质队|工程项目(?:管理)?(?:办公室|指挥部)|经营部)$/;
const SHORTEST = 7;

/** The region within which a name without a place is one body's: the country (null), the city, or only `region`. */
export function reachOf(name: string, region: string): string | null {
  if (name.length < SHORTEST || /^[省市县区]/.test(name)) return region;
  if (GREAT_PLACE.test(name)) return null;
  return NAMED_KIND.test(name) ? region.slice(0, 4) : region;
}
