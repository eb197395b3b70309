import { SECOND } from '@/lib/domain/time';
import type { MessageKey } from '@/messages';
import { bodyOf, guessBody } from '../model/body';
import { fillRow, regionUnder } from '../model/entry';
import { readHtml, resolveLink } from '../model/html-page';
import { plainTitle, textAt } from '../model/json-reply';
import { mainText } from '../model/main-text';
import { definePortal, type Description, type Portal } from '../model/portal';
import { FORM_TYPE, fromPage, postJson } from '../model/requests';
import type { Attachment, ListQuery } from '../model/types';
import { jsonList } from '../paging/json-list';
import { sourceOf, type Member } from './family';

const PAGE_SIZE = 20;
const USUAL_PATH = '/inteligentsearch/rest/esinteligentsearch/getFullTextDataNew';
const USUAL_BODIES = ['div.ewb-trade-con', '#newsText'];

const isPdf = ({ name }: Attachment): boolean => /\.pdf$/i.test(name);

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
  /** It answers with an error page unless the request names its own page. */
  wantsReferer?: boolean;
  /** Its `zhuanzai` names a platform, where others' names a city. */
  unplaced?: boolean;
  /** Its results are PDF files beside a stub of a page. */
  stubs?: boolean;
  body?: string[];
  /** The page that people read, where that is not the row's `linkurl`. */
  link?(row: unknown): string | undefined;
  caveats?: MessageKey[];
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

const pathOf = (url: string | undefined): string | undefined => url?.replace(/^https?:\/\/[^/]+/, '');

function describe(member: EpointSite, baseUrl: string): Description {
  const { path = USUAL_PATH, timeField = 'webdate', linkRoot, body = USUAL_BODIES } = member;
  const postBody = JSON.stringify(search(member, '{category}', { page: 1 })).replace(
    '"pn":0',
    `"pn":{offset:${PAGE_SIZE}}`,
  );
  return {
    source: sourceOf(member, baseUrl),
    idIn: pathOf,
    rules: {
      format: 'json',
      url: baseUrl + path,
      postBody,
      referer: member.wantsReferer ? `${baseUrl}/` : '',
      total: 'result.totalcount|content.result.totalcount',
      rows: 'result.records|content.result.records',
      title: 'titlenew|title',
      link: 'linkurl',
      date: `${timeField}|infodate`,
      area: member.site?.region,
      linkUrl: linkRoot && `${baseUrl}${linkRoot}{link}`,
      body: body.join(', '),
    },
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
    testedAgainst: member.testedAgainst ?? 'oneCrawler',
    caveats: [
      site ? 'portals.caveats.presetCodes' : 'portals.caveats.epointHost',
      'portals.caveats.guessedBody',
      ...(member.caveats ?? []),
    ],
    categories,
    openCategories: true,
    describe: member.link ? undefined : (baseUrl) => describe(member, baseUrl),
    feed: (category, { baseUrl }) => ({
      listRequest(query) {
        const request = postJson(baseUrl + path, search(member, category, query));
        if (member.wantsReferer) return fromPage(request, `${baseUrl}/`);
        return member.labelledAsForm ? { ...request, headers: { 'content-type': FORM_TYPE } } : request;
      },
      parseList: jsonList({
        // Some sites wrap the result in a string.
        rows: ['result.records', 'content.result.records'],
        total: ['result.totalcount', 'content.result.totalcount'],
        pageSize: PAGE_SIZE,
        read(row, replyUrl) {
          const link = member.link?.(row) ?? textAt(row, 'linkurl');
          const url = resolveLink(
            link?.startsWith('/') && !link.startsWith(linkRoot) ? linkRoot + link : link,
            replyUrl,
          );
          return {
            row: {
              id: pathOf(url),
              source: sourceOf(member, baseUrl),
              title: plainTitle(textAt(row, 'titlenew', 'title')),
              publishedAt: textAt(row, member.timeField ?? 'webdate', 'infodate', 'webdate', 'pubinwebdate'),
              url,
              region: regionUnder(site?.region, textAt(row, 'xiaquname', member.unplaced ? 'xiaquname' : 'zhuanzai')),
            },
            detail: url ? { url } : undefined,
          };
        },
      }),
    }),
    parseDetail(reply, { row }) {
      const page = readHtml(reply);
      const pdfs = member.stubs ? bodyOf(page, page.$('body').clone()).attachments.filter(isPdf) : [];
      if (pdfs.length > 0 && !mainText(page)) return { row, attachments: pdfs, isStub: true };
      const { html, attachments } = bodyOf(page, guessBody(page, ...(member.body ?? USUAL_BODIES)));
      const beside = pdfs.filter((pdf) => !attachments.some(({ name }) => name === pdf.name));
      return { row: fillRow(row, { html }), attachments: [...attachments, ...beside], isStub: pdfs.length > 0 };
    },
  });
}
