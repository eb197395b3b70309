import { formatMinute, HOUR } from '@/lib/domain/time';

/** A notice that a stand-in portal has published. */
export interface StandInNotice {
  /** Digits, unique within the stand-in. */
  id: string;
  /** The portal's own category code. */
  category: string;
  title: string;
  /** `YYYY-MM-DD HH:mm` */
  publishedAt: string;
  province: string;
  provinceCode: string;
  buyer: string;
  html: string;
  /** The name of a file that the body links to. */
  attachment?: string;
}

/** When the newest invented notice appears, unless a test says otherwise. */
export const STAND_IN_NOW = Date.parse('2026-07-29T10:00:00+08:00');

const PROVINCES = [
  ['浙江', '330000'],
  ['福建', '350000'],
  ['江西', '360000'],
];
const BUYERS = ['青岚市教育局', '白鹭县人民医院', '云栖区大数据中心', '临溪市公安局'];
const SUBJECTS = ['政务云平台扩容', '网络安全等保测评', '5G专线租用', '机房运维服务', '视频监控改造'];

export const escapeHtml = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

export function inventNotice(serial: number, given: Partial<StandInNotice> & { category: string }): StandInNotice {
  const [province, provinceCode] = PROVINCES[serial % PROVINCES.length] as [string, string];
  const buyer = given.buyer ?? BUYERS[serial % BUYERS.length]!;
  const title = given.title ?? `${buyer}${SUBJECTS[serial % SUBJECTS.length]}项目（第${serial}批）招标公告`;
  const html = `<p>项目编号：QL-2026-${1000 + serial}</p><p>项目名称：${escapeHtml(title)}</p>
    <p>采购人：${escapeHtml(buyer)}</p><p>预算金额：${100 + serial}.5万元</p>
    <p>采购需求：设备供货、安装调试及三年维护，具体内容与技术要求以采购文件为准。</p>`;
  const publishedAt = formatMinute(STAND_IN_NOW - serial * HOUR);
  return { id: String(90_000_000 + serial), title, publishedAt, province, provinceCode, buyer, html, ...given };
}

/** The notices that a portal's filters let through. An empty filter lets all through. */
export function matching(
  notices: StandInNotice[],
  filter: Partial<Record<'category' | 'from' | 'to' | 'provinceCode' | 'keyword', string | null>>,
) {
  const { category, from, to, provinceCode, keyword } = filter;
  return notices.filter(
    (notice) =>
      notice.category.startsWith(category ?? '') &&
      notice.provinceCode.startsWith(provinceCode ?? '') &&
      notice.title.includes(keyword ?? '') &&
      (!from || notice.publishedAt >= from.slice(0, 10)) &&
      (!to || notice.publishedAt.slice(0, 10) <= to),
  );
}

/** A notice's body, with the link to its file. */
export const bodyWithFile = ({ html, attachment, id }: StandInNotice) =>
  attachment ? `${html}<p>附件：<a href="/files/${id}.txt">${attachment}</a></p>` : html;

export const compactDay = ({ publishedAt }: StandInNotice) => publishedAt.slice(0, 10).replaceAll('-', '');
