import { SECOND } from '@/lib/domain/time';
import { bodyFromMarkup } from '../model/body';
import { fillRow } from '../model/entry';
import { jsonDetail, readJson, textAt, valueAt } from '../model/json-reply';
import { definePortal } from '../model/portal';
import { postJson, withQuery } from '../model/requests';
import type { Site } from '../model/types';
import { jsonList } from '../paging/json-list';
import { categoriesOf } from './categories';

const PAGE_SIZE = 10;
const OUTCOME = { path: 'code', success: '200' };
const LINK_TYPES: Record<string, number> = { e2no: 1, xi9s: 6, n0eves: 7 };

/** A notice with no text of its own has one for each lot. */
const parseDetail: Site['parseDetail'] = (reply, entry) => {
  const json = readJson(reply);
  const lots = textAt(json, 'data.context') ? [] : [valueAt(json, 'data.listPackage')].flat();
  const markup = lots.flatMap((lot) => textAt(lot, 'packageContent') ?? []).join('\n');
  if (!markup) return jsonDetail('data.context', OUTCOME)(reply, entry);
  const { html, attachments } = bodyFromMarkup(markup, reply.url);
  return { row: fillRow(entry.row, { html }), attachments };
};

export const telecom = definePortal({
  code: 'telecom',
  name: 'portals.names.telecom',
  defaultBaseUrl: 'https://caigou.chinatelecom.com.cn',
  pace: { intervalMs: 3 * SECOND },
  regions: 'national',
  // It has province codes of its own, of which only three are known.
  backfill: { byDate: true, byRegion: false, byKeyword: true },
  testedAgainst: 'severalCrawlers',
  caveats: ['portals.caveats.cookies'],
  categories: categoriesOf([
    ['e2no', 'openTenders'],
    ['e3erht', 'inquiries'],
    ['xi9s', 'prequalification'],
    ['n0eves', 'results'],
  ]),
  describe: (baseUrl) => ({
    source: '中国电信阳光采购网',
    rules: {
      format: 'json',
      url: `${baseUrl}/portal/base/announcementJoin/queryListNew`,
      postBody: `{"type":"{category}","pageNum":{page},"pageSize":${PAGE_SIZE}}`,
      success: 'code=200',
      total: 'data.pageInfo.total',
      rows: 'data.pageInfo.list',
      title: 'docTitle',
      link: 'docId',
      date: 'createDate',
      region: 'provinceName',
      linkUrl: `${baseUrl}/DeclareDetails?id={link}&type=3&docTypeCode={docTypeCode}&securityViewCode={securityViewCode}`,
      detailUrl: `${baseUrl}/portal/base/tenderannouncement/view`,
      detailBody: '{"type":"{docTypeCode}","id":"{link}","securityViewCode":"{securityViewCode}"}',
      body: 'data.context',
    },
  }),
  feed: (type, { baseUrl }) => ({
    listRequest: ({ page, from, to, keyword }) =>
      postJson(`${baseUrl}/portal/base/announcementJoin/queryListNew`, {
        type,
        pageNum: page,
        pageSize: PAGE_SIZE,
        title: keyword,
        queryStartTime: from,
        queryEndTime: to,
      }),
    // `hasNextPage` is always false, so the total decides.
    parseList: jsonList({
      outcome: OUTCOME,
      rows: ['data.pageInfo.list'],
      total: 'data.pageInfo.total',
      pageSize: PAGE_SIZE,
      read(row) {
        const [id, docTypeCode, securityViewCode] = ['docId', 'docTypeCode', 'securityViewCode'].map((key) =>
          textAt(row, key),
        );
        return {
          row: {
            id,
            source: '中国电信阳光采购网',
            title: textAt(row, 'docTitle'),
            publishedAt: textAt(row, 'createDate'),
            url: withQuery(`${baseUrl}/DeclareDetails`, {
              id,
              type: LINK_TYPES[type] ?? 3,
              docTypeCode,
              securityViewCode,
            }),
            region: textAt(row, 'provinceName'),
            type: textAt(row, 'docType'),
          },
          detail: postJson(`${baseUrl}/portal/base/tenderannouncement/view`, {
            type: docTypeCode,
            id,
            securityViewCode,
          }),
        };
      },
    }),
  }),
  parseDetail,
});
