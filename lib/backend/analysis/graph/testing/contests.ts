/** A list of candidates, best first, for each of a project's lots. `甲、乙` is a consortium that 甲 leads. */
export function contest(subject: string, publishedAt: string, buyer: string, ...lots: [string, string][][]) {
  const tables = lots.map((bids, at) => {
    const rows = bids.map(([name, sum], rank) => `<tr><td>${rank + 1}</td><td>${name}</td><td>${sum}</td></tr>`);
    const mark = lots.length > 1 ? `<p>采购包${at + 1}：</p>` : '';
    return `${mark}<table><tr><th>排名</th><th>中标候选人名称</th><th>投标报价（万元）</th></tr>${rows.join('')}</table>`;
  });
  return {
    title: `${buyer}${subject}中标候选人公示`,
    publishedAt,
    buyer,
    region: '浙江省宁波市',
    html: tables.join(''),
  };
}
