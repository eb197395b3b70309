import { MOBILE, won } from '@/lib/backend/analysis/statistics/testing/market';
import type { ReportDocument } from '@/lib/contract/report-document';

export const TELECOM = '中国电信股份有限公司宁波分公司';
export const LIBRARY = '青岚市图书馆';

/** With `market`: the operators' contest in April 2026. */
export const contest = () => [
  won('馆际专线租用项目', '2026-04-08', LIBRARY, TELECOM, '300万元', { region: '浙江省宁波市象山县' }),
  won('阅览室无线覆盖项目', '2026-04-09', LIBRARY, MOBILE, '100万元', { region: '浙江省宁波市象山县' }),
  { title: `${MOBILE}基站电池集中采购招标公告`, publishedAt: '2026-04-10', buyer: MOBILE, region: '浙江省宁波市' },
];

export const blocksOf = (report: ReportDocument, id: string) =>
  report.sections.find((section) => section.id === id)?.blocks ?? [];

export const textOf = (report: ReportDocument, id: string) =>
  blocksOf(report, id)
    .flatMap((block) => ('sentences' in block ? block.sentences.map(({ text }) => text) : []))
    .join('');

export const cellsOf = (report: ReportDocument, id: string) =>
  blocksOf(report, id).flatMap((block) => (block.kind === 'table' ? block.rows : []));

export const rowsOf = (report: ReportDocument, id: string) =>
  cellsOf(report, id).map((row) => row.map(({ text }) => text));

export function queryOf(address: string) {
  const query = new URL(address, 'http://workbench.test').searchParams;
  return Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name).join()]));
}
