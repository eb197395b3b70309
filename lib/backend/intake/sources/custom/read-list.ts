import { load } from 'cheerio';
import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import type { SourceRules } from '@/lib/contract/source-rules';
import { bodyFromMarkup, fileAt } from '../model/body';
import { regionUnder, type Found } from '../model/entry';
import { pageFault, parseHtml, readText, resolveLink, type HtmlPage } from '../model/html-page';
import { outcomeOf, parseJson, valueAt } from '../model/json-reply';
import type { Feed } from '../model/types';
import { jsonList } from '../paging/json-list';
import { listPage } from '../paging/list-page';
import { scriptedPageCount } from '../paging/static-pages';
import { rowDate } from './dates';
import { bareValue } from './picks';
import { proposeHtml } from './propose/html';
import { columnsOf } from './propose/json';
import { elementView, jsonView, type RowView } from './row-view';
import { detailRequest, fillValues, isPaged } from './templates';

/** A site that answers every page number with rows must not be paged for ever. */
const LAST_PAGE = 1000;

function toFound(view: RowView, rules: SourceRules, reply: OutsideReply): Found {
  const link = view.link.key ?? view.link.href;
  const valueOf = (name: string): string | undefined =>
    name === 'link' ? link : rules.format === 'json' ? view.value(name) : undefined;
  const address =
    fillValues(rules.linkUrl, valueOf) ?? resolveLink(view.link.href, reply.url)?.replace(/;jsessionid=[^?#]*/i, '');
  // Without an address of its own, a notice leads to its list.
  const url =
    address ?? (view.link.key && `${rules.url.replace(/#.*/, '')}#${encodeURIComponent(view.link.key.toWellFormed())}`);
  const body = view.markup ? bodyFromMarkup(view.markup, address ?? reply.url) : undefined;
  const target = rules.bodyFrom === 'page' ? (fillValues(rules.detailUrl, valueOf) ?? address) : undefined;
  const file = target ? fileAt(target, view.title ?? '') : null;
  return {
    row: {
      id: view.link.key ?? url?.replace(/^https?:\/\/[^/]+/, ''),
      // The host, not the source's name: renaming a source must not make its notices new.
      source: new URL(rules.url).host,
      title: view.title,
      publishedAt: rowDate(view.dateText, address, reply.headers.date),
      url,
      region: regionUnder(rules.area, bareValue(view.value(rules.region))),
      buyer: bareValue(view.value(rules.buyer)),
      html: body?.html,
    },
    detail: target && !file ? detailRequest(rules, target, valueOf) : undefined,
    attachments: file ? [file] : body?.attachments,
  };
}

export const parseFeed = (source: string, url: string): HtmlPage => ({ $: load(source, { xml: true }), source, url });

function elementList(given: SourceRules): Feed['parseList'] {
  return (reply, query) => {
    if (query.page > 1 && reply.status === 404) return listPage([], false);
    const text = readText(reply);
    const page = (given.format === 'feed' ? parseFeed : parseHtml)(text, reply.url);
    const rules = given.rows ? given : { ...given, ...proposeHtml(page), bodyFrom: given.bodyFrom };
    const rows = rules.rows ? page.$.root().find(rules.rows).toArray() : [];
    if (rows.length === 0 && page.$('rss > channel, feed').length === 0) {
      const fault = pageFault(parseHtml(text, reply.url), rules.rows || 'rows');
      // Past its last page, a site shows its frame with no rows.
      if (query.page === 1 || fault.kind !== 'layoutChanged') throw fault;
    }
    const found = rows.map((row) => toFound(elementView(page.$(row), rules), rules, { ...reply, url: page.url }));
    return listPage(found, query.page < (scriptedPageCount(page) ?? Infinity));
  };
}

function rowsList(given: SourceRules): Feed['parseList'] {
  const list = {
    rows: given.rows.split('|'),
    total: given.total ? given.total.split('|') : [],
    outcome: outcomeOf(given.success),
  };
  return (reply, query) => {
    const rows = given.title && given.date ? undefined : valueAt(parseJson(readText(reply)), given.rows);
    const found = Array.isArray(rows) ? columnsOf(rows)?.rules : undefined;
    const column = (name: 'title' | 'link' | 'date'): string => given[name] || (found?.[name] ?? '');
    const rules = { ...given, title: column('title'), link: column('link'), date: column('date') };
    return jsonList({ ...list, read: (row) => toFound(jsonView(row, rules), rules, reply) })(reply, query);
  };
}

export function listParser(rules: SourceRules): Feed['parseList'] {
  return (reply, query) => {
    const list = (rules.format === 'json' ? rowsList : elementList)(rules)(reply, query);
    return { ...list, hasMore: list.hasMore && isPaged(rules) && query.page < Number(rules.lastPage || LAST_PAGE) };
  };
}
