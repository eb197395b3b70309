import { leadingPlace } from './places';

const BRANCHES = [
  /^(.{2,}[分支]公司)(.{2,}(?:支公司|分局|营业部|经营部|营业厅))$/,
  /^(.{3,}?公司)(.{1,}(?:[分支]公司|[分支]行|分[院所厂局]|营业部|经营部|办事处))$/,
  /^(.{3,}?公司)(.{2,}(?:[市县区州]|供电)公司)$/,
  /^(.{2,}?银行)(.{2,}[分支]行)$/,
  /^(.{3,}?(?:局|厅|委员会))((?:(?!局).){2,}分局)$/,
  /^(.{3,}局)(.{2,}分局)$/,
  /^(.{2,}?(?:大学|学院|医院|研究院|中学|小学|学校))\(?([^()]{1,8}(?:分[院校]|[院校]区))\)?$/,
];

export interface Branch {
  parent: string;
  /** Its own part of the name: 浙江分公司. */
  own: string;
  /** The parent is a company whose legal form is left out, as in 华信科技浙江分公司. */
  parentIsShortened?: true;
}

export function splitBranch(name: string, near: string | null): Branch | null {
  for (const pattern of BRANCHES) {
    const [, parent, own] = pattern.exec(name) ?? [];
    if (parent && own) return { parent, own };
  }
  if (!name.endsWith('分公司')) return null;
  for (let at = 4; at < name.length - 4; at++) {
    const own = name.slice(at);
    if (leadingPlace(own, { short: true, near }).rest === '分公司')
      return { parent: name.slice(0, at), own, parentIsShortened: true };
  }
  return null;
}
