import { formatYuan, type Fen } from '@/lib/domain/money';
import type { StatedTime } from '@/lib/domain/time';
import type { Party } from '../invent/cast';
import type { Purchase } from '../invent/purchase';

/** A notice's title and body. */
export interface Draft {
  title: string;
  html: string;
}

const NUMERALS = '一二三四五六七八九十';

export function lines(...texts: string[]): string {
  return texts.map((text) => `<p>${text}</p>`).join('');
}

/** Numbered sections, as the national templates have them. */
export function sections(...parts: [heading: string, content?: string][]): string {
  return parts.map(([heading, content = ''], index) => `<h3>${NUMERALS[index]}、${heading}</h3>${content}`).join('');
}

export function table(headers: string[], rows: (string | number)[][]): string {
  const cells = rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join('')}</tr>`);
  return `<table><tr>${headers.map((header) => `<th>${header}</th>`).join('')}</tr>${cells.join('')}</table>`;
}

/** Labels and values, two pairs to a row. */
export function formTable(...pairs: [label: string, value: string][]): string {
  const rows = [];
  for (let index = 0; index < pairs.length; index += 2) {
    const row = pairs.slice(index, index + 2);
    const span = row.length === 1 ? ' colspan="3"' : '';
    rows.push(`<tr>${row.map(([label, value]) => `<td>${label}</td><td${span}>${value}</td>`).join('')}</tr>`);
  }
  return `<table>${rows.join('')}</table>`;
}

export const inYuan = (fen: Fen): string => `${formatYuan(fen)}元`;

export const wanFigure = (fen: Fen): string => String(fen / 1_000_000);

/** 2026年03月09日 09点30分 */
export function written(time: StatedTime): string {
  return time.replace(/^(\d+)-(\d+)-(\d+)/, '$1年$2月$3日').replace(/(\d+):(\d+)$/, '$1点$2分');
}

export function contacts({ buyer, agency }: Purchase): [string, string] {
  const details = ({ name, address, contact, phone }: Party): string[] => [
    `名称：${name}`,
    `地址：${address}`,
    `联系人：${contact}`,
    `联系方式：${phone}`,
  ];
  return [
    '凡对本次公告内容提出询问，请按以下方式联系',
    lines('1.采购人信息', ...details(buyer), '2.采购代理机构信息', ...details(agency)),
  ];
}

export function termOf({ subject }: Purchase): string {
  if (subject.yearly && !subject.network) return '按采购文件要求';
  return subject.yearly ? '自合同签订之日起1年' : '自合同签订之日起6个月';
}
