import { load } from 'cheerio';
import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import type { SourceRules } from '@/lib/contract/source-rules';
import { bodyFromMarkup, fileAt } from '../model/body';
import { regionUnder, type Found } from '../model/entry';
import { pageFault, parseHtml, readText, resolveLink, type HtmlPage } from '../model/html-page';
import type { Feed } from '../model/types';
import { jsonList } from '../paging/json-list';
import { listPage } from '../paging/list-page';
import { scriptedPageCount } from '../paging/static-pages';
import { rowDate } from './dates';
import { bareValue } from './picks';
import { elementView, jsonView, type RowView } from './row-view';
import { fillValues, isPaged } from './templates';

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
    detail: target && !file ? { url: target } : undefined,
    attachments: file ? [file] : body?.attachments,
  };
}

export const parseFeed = (source: string, url: string): HtmlPage => ({ $: load(source, { xml: true }), source, url });

function elementList(rules: SourceRules): Feed['parseList'] {
  return (reply, query) => {
    if (query.page > 1 && reply.status === 404) return listPage([], false);
    const text = readText(reply);
    const page = (rules.format === 'feed' ? parseFeed : parseHtml)(text, reply.url);
    const rows = page.$.root().find(rules.rows).toArray();
    if (rows.length === 0 && page.$('rss > channel, feed').length === 0) {
      const fault = pageFault(parseHtml(text, reply.url), rules.rows);
      // Past its last page, a site shows its frame with no rows.
      if (query.page === 1 || fault.kind !== 'layoutChanged') throw fault;
    }
    const found = rows.map((row) => toFound(elementView(page.$(row), rules), rules, { ...reply, url: page.url }));
    return listPage(found, query.page < (scriptedPageCount(page) ?? Infinity));
  };
}

export function listParser(rules: SourceRules): Feed['parseList'] {
  return (reply, query) => {
    const read = (row: unknown): Found => toFound(jsonView(row, rules), rules, reply);
    const parse = rules.format === 'json' ? jsonList({ rows: [rules.rows], read }) : elementList(rules);
    const list = parse(reply, query);
    return { ...list, hasMore: list.hasMore && isPaged(rules) && query.page < LAST_PAGE };
  };
}
