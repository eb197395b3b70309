const ROLE =
  /联合体(?:牵头(?:人|方|单位)|成员(?:单位|方)?|单位)?[:：]?|牵头(?:人|方|单位)[:：]?|成员(?:单位|方)?[:：]/g;
const ENDING = '(?:公司|(?:研究|设计|勘察)院)';
/** After a whole name, these begin another. 和 also begins names, such as 和县分公司. */
const JOINT = new RegExp(
  `(?<=${ENDING}[)）]?)(?:[和与及&/+、，,；;\\s]+|[(（](?:成员)?)(?=[^()（）]{2,40}?(?:[(（][^()（）]{1,20}[)）][^()（）]{0,30}?)?(?:有限|集团|[究计察]院))`,
);

/** The firms in a field that names a consortium as one winner, the leader first. Any other name comes back whole. */
export function firmsIn(written: string): string[] {
  if (/原名|曾用名|[(（]原/.test(written)) return [written];
  const firms = written
    .replace(ROLE, '、')
    .replace(/[(（]、[)）]/g, '、')
    .replace(/[(（]、/g, '、')
    .split(JOINT)
    .map((firm) => firm.replace(/^[、\s]+|[、，,；;\s]+$/g, '').replace(new RegExp(`(?<=${ENDING})[)）]$`), ''))
    .filter(Boolean);
  return firms.length > 0 ? firms : [written];
}
