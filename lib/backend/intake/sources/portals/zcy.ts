import { MINUTE, SECOND } from '@/lib/domain/time';
import { regionUnder } from '../model/entry';
import { resolveLink } from '../model/html-page';
import { jsonDetail, plainTitle, readJson, textAt, valueAt } from '../model/json-reply';
import { definePortal, type Portal } from '../model/portal';
import { postJson, withQuery } from '../model/requests';
import type { Site } from '../model/types';
import { jsonList } from '../paging/json-list';
import { sourceOf, type Member } from './family';

// Anhui answers 429 to larger pages.
const PAGE_SIZE = 15;
const OUTCOME = { path: 'success', success: 'true' };

/** How one installation of 政采云 differs from the usual. */
export interface ZcySite extends Member {
  parentId?: number;
  /** The page that people read. */
  page?: string;
}

const parseDetail: Site['parseDetail'] = (reply, entry) => {
  const { row, attachments } = jsonDetail('result.data.content', OUTCOME)(reply, entry);
  const files = valueAt(readJson(reply), 'result.data.attachmentVO');
  const beside = [valueAt(files, 'attachments')].flat().flatMap((file) => {
    const [name, path] = [textAt(file, 'name'), textAt(file, 'url', 'fileId')];
    const url = resolveLink(path, resolveLink(textAt(files, 'domain'), reply.url) ?? reply.url);
    return name && url && !attachments.some((known) => known.name === name) ? { name, request: { url } } : [];
  });
  return { row, attachments: [...attachments, ...beside] };
};

export function zcyPortal(member: ZcySite): Portal {
  const { code, name, site, categories, parentId, page: readerPage = '/site/detail' } = member;
  const parent = parentId ? `&parentId=${parentId}` : '';
  return definePortal({
    code,
    name,
    defaultBaseUrl: site?.baseUrl ?? null,
    pace: { intervalMs: 6 * SECOND, coolOffMs: 5 * MINUTE },
    regions: site ? [site.region] : [],
    backfill: { byDate: true, byRegion: false, byKeyword: false, longestDays: 7 },
    testedAgainst: member.testedAgainst ?? 'oneCrawler',
    obstacle: member.obstacle,
    caveats: [site ? 'portals.caveats.presetCodes' : 'portals.caveats.zcyHost', 'portals.caveats.firewall'],
    categories,
    openCategories: true,
    describe: (baseUrl) => ({
      source: sourceOf(member, baseUrl),
      rules: {
        format: 'json',
        url: `${baseUrl}/portal/category`,
        postBody: `{"categoryCode":"{category}","pageNo":{page},"pageSize":${PAGE_SIZE}}`,
        success: 'success=true',
        total: 'result.data.total',
        rows: 'result.data.data',
        title: 'title',
        link: 'articleId',
        date: 'publishDate',
        region: 'districtName',
        area: site?.region,
        linkUrl: `${baseUrl}${readerPage}?articleId={link}${parent}`,
        detailUrl: `${baseUrl}/portal/detail?articleId={link}${parent}`,
        body: 'result.data.content',
      },
    }),
    feed: (categoryCode, { baseUrl }) => ({
      listRequest: ({ page, from, to }) =>
        postJson(`${baseUrl}/portal/category`, {
          categoryCode,
          pageNo: page,
          pageSize: PAGE_SIZE,
          publishDateBegin: from,
          publishDateEnd: to,
        }),
      parseList: jsonList({
        outcome: OUTCOME,
        rows: ['result.data.data'],
        total: 'result.data.total',
        pageSize: PAGE_SIZE,
        read(row) {
          const articleId = textAt(row, 'articleId');
          return {
            row: {
              id: articleId,
              source: sourceOf(member, baseUrl),
              title: plainTitle(textAt(row, 'title')),
              publishedAt: textAt(row, 'publishDate'),
              url: withQuery(baseUrl + readerPage, { parentId, articleId }),
              region: regionUnder(site?.region, textAt(row, 'districtName')),
            },
            detail: { url: withQuery(`${baseUrl}/portal/detail`, { articleId, parentId }) },
          };
        },
      }),
    }),
    parseDetail,
  });
}
