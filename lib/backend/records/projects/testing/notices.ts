const BUYER = '青岚市教育局';

/** Rows of one invented purchase. `more` adds to a row, or changes it. */
function row(
  ending: string,
  publishedAt: string,
  lines: string[],
  { number = 'QL2026-ZB-0417', ...more }: Record<string, string> = {},
) {
  const text = [number && `项目编号：${number}`, `采购人：${more.buyer ?? BUYER}`, ...lines].join('\n');
  const title = `${more.buyer ?? BUYER}校园专线租用项目${ending}`;
  return { title, publishedAt, text, source: '省网', region: '浙江省宁波市', ...more };
}

type More = Record<string, string>;

export const FIRST = '云杉科技有限公司';
export const SECOND = '白鹭网络有限公司';

export const tender = (day: string, deadline: string, more?: More, mark = '') =>
  row(`${mark}公开招标公告`, day, ['预算金额：150万元', `投标截止时间：${deadline} 09:30`], more);

export const correction = (day: string, deadline: string, more?: More) =>
  row('更正公告', day, [`投标截止时间现更正为：${deadline} 09:30`], more);

export const termination = (day: string, more?: More) =>
  row('废标公告', day, ['有效供应商不足三家，本项目废标。'], more);

export const candidates = (day: string, winner: string, sum: string, more?: More) =>
  row('中标候选人公示', day, [`第一中标候选人：${winner}，投标报价：${sum}`], more);

export const award = (day: string, winner: string, sum: string, more?: More, mark = '') =>
  row(`${mark}中标公告`, day, [`中标供应商：${winner}`, `中标金额：${sum}`], more);

export const contract = (day: string, winner: string, sum: string, more?: More) =>
  row('合同公告', day, [`供应商（乙方）：${winner}`, `合同金额：${sum}`], more);

/** An award with a table of lots: each one's winner, and its sum in 万元. */
export function lotsAward(day: string, ...lots: [winner: string, wan: number][]) {
  const { text, ...rest } = row('中标公告', day, []);
  const rows = lots.map(([winner, wan], at) => `<tr><td>${at + 1}</td><td>${winner}</td><td>${wan}</td></tr>`);
  const table = `<table><tr><td>包号</td><td>中标供应商</td><td>中标金额（万元）</td></tr>${rows.join('')}</table>`;
  return { ...rest, html: `<p>${text.replace('\n', '</p><p>')}</p>${table}` };
}
