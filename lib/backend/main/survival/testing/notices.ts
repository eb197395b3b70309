/** Invented notices, each with a title of its own. */
export function noticesOf(series: string, count: number, sentences = 3) {
  return Array.from({ length: count }, (_, at) => ({
    id: `${series}-${at}`,
    title: `${series}第${at}号机房改造项目招标公告`,
    publishedAt: '2026-07-29 09:00',
    text: `项目编号：${series}-${at}\n采购人：青岚市第${at}中学\n预算金额：${at + 1}万元\n${'含供货与安装。'.repeat(sentences)}`,
  }));
}

export const asLines = (rows: object[]) => rows.map((row) => JSON.stringify(row)).join('\n');

export function uploadOf(name: string, content: string | Buffer) {
  const form = new FormData();
  form.set('start', 'true');
  form.set('file', new File([Buffer.from(content)], name));
  return form;
}
