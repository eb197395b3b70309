import { SECOND } from '@/lib/domain/time';
import { bodyOf, guessBody } from '../model/body';
import { fillRow, regionUnder } from '../model/entry';
import { readHtml, resolveLink } from '../model/html-page';
import { plainTitle, textAt } from '../model/json-reply';
import { definePortal, type Portal } from '../model/portal';
import { FORM_TYPE, postJson } from '../model/requests';
import type { ListQuery } from '../model/types';
import { jsonList } from '../paging/json-list';
import { sourceOf, type Member } from './family';

const PAGE_SIZE = 20;
const USUAL_PATH = '/inteligentsearch/rest/esinteligentsearch/getFullTextDataNew';

/** How one installation of Epoint's search differs from the usual. */
export interface EpointSite extends Member {
  path?: string;
  /** Sorting by a field that the index lacks brings years-old rows first. */
  timeField?: string;
  /** Which index; empty for all. */
  cnum?: string;
  /** What the site's own script puts before each link. */
  linkRoot?: string;
  labelledAsForm?: boolean;
  brokenKeywords?: boolean;
  saved?: boolean;
}

function search({ timeField = 'webdate', cnum = '001' }: EpointSite, category: string, query: ListQuery): object {
  const { page, from, to, keyword = '' } = query;
  return {
    token: '',
    pn: (page - 1) * PAGE_SIZE,
    rn: PAGE_SIZE,
    wd: keyword,
    fields: 'title',
    cnum,
    sort: JSON.stringify({ [timeField]: '0' }),
    cl: 200,
    // A prefix, so that a category takes in those under it.
    condition: [{ fieldName: 'categorynum', equal: category, isLike: true, likeType: 2 }],
    time: from ? [{ fieldName: timeField, startTime: `${from} 00:00:00`, endTime: `${to} 23:59:59` }] : null,
    highlights: '',
    noParticiple: '1',
    noWd: keyword === '',
    isBusiness: '1',
  };
}

export function epointPortal(member: EpointSite): Portal {
  const { code, name, site, categories, path = USUAL_PATH, linkRoot = '' } = member;
  return definePortal({
    code,
    name,
    defaultBaseUrl: site?.baseUrl ?? null,
    pace: { intervalMs: 3 * SECOND },
    regions: site ? [site.region] : [],
    backfill: { byDate: true, byRegion: false, byKeyword: !member.brokenKeywords, longestDays: 31 },
    testedAgainst: member.saved ? 'savedPages' : 'standIn',
    caveats: [site ? 'portals.caveats.presetCodes' : 'portals.caveats.epointHost', 'portals.caveats.guessedBody'],
    categories,
    openCategories: true,
    feed: (category, { baseUrl }) => ({
      listRequest(query) {
        const request = postJson(baseUrl + path, search(member, category, query));
        return member.labelledAsForm ? { ...request, headers: { 'content-type': FORM_TYPE } } : request;
      },
      parseList: jsonList({
        rows: ['result.records'],
        total: 'result.totalcount',
        pageSize: PAGE_SIZE,
        read(row, replyUrl) {
          const link = textAt(row, 'linkurl');
          const url = resolveLink(
            link?.startsWith('/') && !link.startsWith(linkRoot) ? linkRoot + link : link,
            replyUrl,
          );
          return {
            row: {
              id: url?.replace(/^https?:\/\/[^/]+/, ''),
              source: sourceOf(member, baseUrl),
              title: plainTitle(textAt(row, 'titlenew', 'title')),
              publishedAt: textAt(row, member.timeField ?? 'webdate', 'infodate', 'webdate'),
              url,
              region: regionUnder(site?.region, textAt(row, 'xiaquname', 'zhuanzai')),
            },
            detail: url ? { url } : undefined,
          };
        },
      }),
    }),
    parseDetail(reply, { row }) {
      const page = readHtml(reply);
      const { html, attachments } = bodyOf(page, guessBody(page, 'div.ewb-trade-con', '#newsText'));
      return { row: fillRow(row, { html }), attachments };
    },
  });
}
