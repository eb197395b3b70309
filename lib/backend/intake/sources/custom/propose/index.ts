import { sourceRules, type SourceRules } from '@/lib/contract/source-rules';
import { faultOfStatus } from '@/lib/backend/intake/sources/model/fault';
import {
  pageFault,
  parseHtml,
  readText,
  textOf,
  tidy,
  type HtmlPage,
} from '@/lib/backend/intake/sources/model/html-page';
import { isRecord, jsonFault, parseJson } from '@/lib/backend/intake/sources/model/json-reply';
import type { Entry } from '@/lib/backend/intake/sources/model/types';
import { parseFeed } from '../read-list';
import { attempt, readList, repeats, sampleOf, type Fetch } from '../sampling';
import { isPaged, listRequest } from '../templates';
import { proposeBody } from './body';
import { isFeed, proposeFeed } from './feed';
import { proposeHtml } from './html';
import { proposeJson } from './json';
import { pagingCandidates } from './paging';

/** Each try is a request, at the host's pace, while the administrator waits. */
const PAGING_TRIES = 2;

export interface Proposal {
  name: string;
  rules: SourceRules;
}

function proposeList(text: string, url: string): { found: Partial<SourceRules>; name?: string; page?: HtmlPage } {
  const json = parseJson(text);
  if (isRecord(json)) {
    const found = proposeJson(json);
    if (!found) throw jsonFault(json, 'rows');
    return { found };
  }
  const page = (isFeed(text) ? parseFeed : parseHtml)(text, url);
  const found = isFeed(text) ? proposeFeed(page) : proposeHtml(page);
  if (!found) throw pageFault(page, 'rows');
  const site = tidy(page.$('meta[name=SiteName]').attr('content'));
  const title = textOf(page.$('title').first());
  return { found, page, name: title.includes(site) ? title : `${site} ${title}`.trim() };
}

async function withPaging(rules: SourceRules, entries: Entry[], fetch: Fetch, page?: HtmlPage): Promise<SourceRules> {
  const candidates = pagingCandidates(rules, entries.length, page).map((paging) => ({ ...rules, ...paging }));
  for (const candidate of candidates.slice(0, PAGING_TRIES)) {
    const second = await attempt(() => readList(candidate, 2, fetch));
    if ('value' in second && !repeats(second.value.entries, entries)) return candidate;
  }
  // None was borne out, but the list may only be short today. The preview says what the second page gave.
  return candidates[0] ?? rules;
}

async function withBody(rules: SourceRules, entries: Entry[], fetch: Fetch): Promise<SourceRules> {
  const replies = [];
  for (const { detail } of sampleOf(entries)) {
    const reply = detail && (await attempt(() => fetch(detail)));
    if (reply && 'value' in reply && !faultOfStatus(reply.value.status)) replies.push(reply.value);
  }
  return replies.length > 0 ? { ...rules, body: proposeBody(replies) } : rules;
}

/** From a list's address alone, the rules that read it. Throws a `PortalFault` when it holds no list. */
export async function propose(
  address: Pick<SourceRules, 'url' | 'postBody'> & Partial<SourceRules>,
  fetch: Fetch,
): Promise<Proposal> {
  const reply = await fetch(listRequest({ ...address, pageUrl: '' }, 1));
  const { found, name, page } = proposeList(readText(reply), reply.url);
  const first = sourceRules.parse({ ...address, ...found, ...(address.detailUrl && { bodyFrom: 'page' }) });
  // Rows whose dates were not found still make a proposal, for the administrator to finish.
  const list = await attempt(() => readList(first, 1, fetch));
  const entries = 'value' in list ? list.value.entries : [];
  const paged = isPaged(first) || entries.length === 0 ? first : await withPaging(first, entries, fetch, page);
  return { name: (name || new URL(address.url).host).slice(0, 60), rules: await withBody(paged, entries, fetch) };
}
