import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import { bodyOf, findBody } from '../model/body';
import { fillRow } from '../model/entry';
import { readHtml, textOf, tidy } from '../model/html-page';
import type { PortalSettings } from '../model/portal';
import { withQuery } from '../model/requests';
import type { Detail, Entry } from '../model/types';

export const CCGP_SOURCE = '中国政府采购网';

/** The number in `t20260703_26871783.htm`, which channels and search share. */
export const articleNumber = (url: string | undefined): string | undefined =>
  url?.match(/\/t\d{8}_(\d+)\.s?html?/)?.[1];

/** Files lie on a host of their own, unless the source reads a mirror. */
function downloadAddress(baseUrl: string, uuid: string): string {
  const { protocol, hostname } = new URL(baseUrl);
  const host = hostname.endsWith('.ccgp.gov.cn') ? `${protocol}//download.ccgp.gov.cn` : baseUrl;
  return withQuery(`${host}/oss/download`, { uuid });
}

/** The row's html is the summary table followed by the body, so that the reader can weigh one against the other. */
export function parseCcgpDetail(reply: OutsideReply, entry: Entry, { baseUrl }: PortalSettings): Detail {
  const page = readHtml(reply);
  const { $ } = page;
  const body = findBody(page, 'div.vF_detail_content');
  for (const link of $('a.bizDownload[id]')) link.attribs.href = downloadAddress(baseUrl, link.attribs.id ?? '');
  const summary = $('div.table table').not(body.find('table')).first();
  const { html, attachments } = bodyOf(page, summary.add(body));
  const row = fillRow(entry.row, {
    title: tidy($('meta[name=ArticleTitle]').attr('content')) || textOf($('.vF_detail_header h2.tc')),
    publishedAt: $('meta[name=PubDate]').attr('content') || textOf($('#pubTime')),
    html,
  });
  // The summary repeats the body's files under addresses of its own.
  const isFirst = (name: string, index: number): boolean =>
    attachments.findIndex((file) => file.name === name) === index;
  return { row, attachments: attachments.filter(({ name }, index) => isFirst(name, index)) };
}
