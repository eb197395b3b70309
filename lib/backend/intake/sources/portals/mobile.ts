import type { OutsideReply, OutsideRequest } from '@/lib/backend/platform/outside/request';
import { SECOND } from '@/lib/domain/time';
import { PortalFault } from '../model/fault';
import { checkOutcome, jsonDetail, readJson, textAt } from '../model/json-reply';
import { definePortal } from '../model/portal';
import { postJson, withQuery } from '../model/requests';
import { readTime } from '../model/stamp';
import type { Detail, Entry } from '../model/types';
import { jsonList } from '../paging/json-list';
import { categoriesOf } from './categories';

const PAGE_SIZE = 50;
const OUTCOME = { path: 'code', success: '0' };
const BODY = 'data.noticeContent';

const call = (baseUrl: string, name: string, body: object): OutsideRequest => ({
  ...postJson(`${baseUrl}/api-b2b/api-sync-es/white_list_api/b2b/publish/${name}`, body),
  legacyTls: true,
});

function parseDetail(reply: OutsideReply, entry: Entry): Detail {
  const json = readJson(reply);
  checkOutcome(json, OUTCOME);
  const base64 = (textAt(json, BODY) ?? '').replace(/^data:[^,]*,/, '');
  // `%PDF` in base64.
  if (base64.startsWith('JVBER')) {
    const name = `${entry.row.title}.pdf`;
    return { row: entry.row, attachments: [{ name, contentType: 'application/pdf', base64 }] };
  }
  if (/pdf/i.test(textAt(json, 'data.contentType') ?? '')) throw new PortalFault('layoutChanged', `${BODY} (PDF)`);
  return jsonDetail(BODY)(reply, entry);
}

export const mobile = definePortal({
  code: 'mobile',
  name: 'portals.names.mobile',
  defaultBaseUrl: 'https://b2b.10086.cn',
  pace: { intervalMs: 3 * SECOND },
  regions: 'national',
  backfill: { byDate: false, byRegion: false, byKeyword: true },
  testedAgainst: 'savedPagesInPart',
  caveats: ['portals.caveats.pdfBodies', 'portals.caveats.noDateFilter'],
  categories: categoriesOf([
    ['PROCUREMENT', 'tenders'],
    ['ONE_SOURCE_PROCUREMENT', 'singleSource'],
    ['CANDIDATE_PUBLICITY', 'candidates'],
    ['SELECTION_RESULTS', 'results'],
    ['PURCHASE_OPINION', 'comments'],
  ]),
  feed(publishOneType, { baseUrl }) {
    const publishType = publishOneType === 'PURCHASE_OPINION' ? 'PURCHASE_SERVICE' : 'PROCUREMENT';
    const filter = { publishType, publishOneType, sfactApplColumn5: 'PC' };
    return {
      listRequest: ({ page, keyword = '' }) =>
        call(baseUrl, 'queryList', { ...filter, name: keyword, current: page, size: PAGE_SIZE }),
      parseList: jsonList({
        outcome: OUTCOME,
        rows: ['data.content'],
        pages: 'data.totalPages',
        total: 'data.totalElements',
        pageSize: PAGE_SIZE,
        read(row) {
          const key = {
            publishId: textAt(row, 'id'),
            publishUuid: textAt(row, 'uuid'),
            publishType: textAt(row, 'publishType') ?? publishType,
            publishOneType: textAt(row, 'publishOneType') ?? publishOneType,
          };
          return {
            row: {
              id: key.publishId,
              source: '中国移动采购与招标网',
              title: textAt(row, 'name'),
              publishedAt: textAt(row, 'publishDate'),
              url: withQuery(`${baseUrl}/#/noticeDetail`, key),
              region: textAt(row, 'companyTypeName'),
              type: textAt(row, 'publishOneType_dictText'),
              documentDeadline: readTime(textAt(row, 'tenderSaleDeadline')),
              bidDeadline: readTime(textAt(row, 'backDate')),
            },
            detail: call(baseUrl, 'queryDetail', key),
          };
        },
      }),
    };
  },
  parseDetail,
});
