import { parseRecord } from '@/lib/backend/reading/record/record';
import { documentOf } from '../document';
import { gather } from '../read';
import { summarize } from '../summary';
import type { NoticeRecord, NoticeRow } from '../types';

export const TENDER = '青岚市教育局校园网改造项目招标公告';
export const AWARD = '青岚市教育局校园网改造项目中标公告';
export const CANDIDATES = '青岚市教育局校园网改造项目中标候选人公示';
export const CORRECTION = '青岚市教育局校园网改造项目更正公告';
export const CONTRACT = '青岚市教育局校园网改造项目合同公告';

export function recordOf(row: NoticeRow): NoticeRecord {
  const parsed = parseRecord({ title: TENDER, publishedAt: '2026-03-02', ...row });
  if ('refusal' in parsed) throw new Error(parsed.refusal.key);
  return parsed.record;
}

/** What `workbench extract` would print for a row, except that a fault in a rule throws. */
export function summaryOf(row: NoticeRow) {
  const record = recordOf(row);
  const document = documentOf(record);
  return summarize(record, { ...gather(record, document, []), text: document.text, attachmentText: '' });
}

/** Reads a body, which is HTML if it starts with a tag. */
export function read(body: string, title = TENDER) {
  return summaryOf({ title, [body.startsWith('<') ? 'html' : 'text']: body });
}

/** A table from rows of cells between `|`. */
export function table(...rows: string[]) {
  return `<table>${rows.map((row) => `<tr><td>${row.replaceAll('|', '</td><td>')}</td></tr>`).join('')}</table>`;
}

/** An invented notice in some publisher's layout: what it shows, its title, its body, and the facts that it states. */
export type Layout = [name: string, title: string, body: string, facts: Record<string, unknown>];

export function testLayouts(layouts: Layout[]) {
  test.each(layouts)('%s', (_, title, body, facts) => {
    expect(read(body, title)).toMatchObject(facts);
  });
}

/** HTML from paragraphs and tables. */
export function html(...blocks: string[]) {
  return blocks
    .map((block) => (block.startsWith('<') ? block : `<p>${block.replaceAll('\n', '</p><p>')}</p>`))
    .join('');
}

export const FIRMS = ['云杉科技有限公司', '白鹭（青岚）信息技术有限公司', '石桥网络股份有限公司'] as const;
export const AGENT = '远帆招标代理有限公司';
