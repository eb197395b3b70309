import type { SourceRules } from '@/lib/contract/source-rules';
import type { Wording } from '@/messages';
import type { Feed, Site } from '../model/types';
import { detailParser } from './read-detail';
import { listParser } from './read-list';
import { forCategory, hasCategories, listRequest } from './templates';

/** What keeps a built-in site's notices the same notices, whichever rules read them. */
export interface Identity {
  source: string;
  /** Where the id is neither the row's key nor its link's path. */
  idIn?(url: string): string | undefined;
}

type Channel = Pick<Feed, 'key' | 'label'>;

const LIST: Wording = { key: 'portals.categories.list' };

/** A site as its rules describe it: a feed for each channel, or one when the rules name no category. */
export function siteByRules(rules: SourceRules, channels: Channel[] = [], identity?: Identity): Site {
  const feedOf = (channel: Channel): Feed => {
    const own = forCategory(rules, channel.key);
    return {
      ...channel,
      listRequest: ({ page }) => listRequest(own, page),
      parseList(reply, query) {
        const list = listParser(own)(reply, query);
        if (!identity) return list;
        const entries = list.entries.map(({ row, ...entry }) => ({
          ...entry,
          row: { ...row, source: identity.source, id: identity.idIn?.(row.url) ?? row.id },
        }));
        return { ...list, entries };
      },
    };
  };
  const feeds = hasCategories(rules) && channels.length > 0 ? channels : [{ key: 'list', label: LIST }];
  return { feeds: feeds.map(feedOf), parseDetail: detailParser(rules) };
}
