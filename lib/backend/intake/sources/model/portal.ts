import { z } from 'zod';
import type { OutsideReply } from '@/lib/backend/platform/outside/request';
import { sourceRules, type SourceRules } from '@/lib/contract/source-rules';
import type { MessageKey, Wording } from '@/messages';
import { siteByRules, type Identity } from '../custom/site';
import type { Detail, Entry, Feed, Site } from './types';

export interface Pace {
  /** The least time between two requests to the host. */
  intervalMs: number;
  /** A longer pause after every so many requests. */
  rest?: { after: number; ms: number };
  /** How long the host is left alone after it has said "slow down". */
  coolOffMs?: number;
}

export interface Category {
  code: string;
  label: Wording;
  /** Left out unless the settings ask for it. */
  optional?: boolean;
}

/** The filters of a `ListQuery` that a portal applies. Without `byDate`, a back-fill pages back from today. */
export interface Backfill {
  byDate: boolean;
  byRegion: boolean;
  byKeyword: boolean;
  /** A longer range silently loses rows. */
  longestDays?: number;
  /** Cities that a query for their province leaves out. */
  citiesApart?: string[];
  /** One query reaches only so many rows. Every run then asks day by day, and by province for a day that is capped. */
  capped?: boolean;
}

export const NO_FILTERS: Backfill = { byDate: false, byRegion: false, byKeyword: false };

/** A portal in the form that the browser's editor makes. */
export interface Description extends Identity {
  rules: z.input<typeof sourceRules>;
}

interface PortalFacts {
  code: string;
  name: MessageKey;
  /** Null where the administrator must give the host. */
  defaultBaseUrl: string | null;
  pace: Pace;
  /** Division codes (33, 3302), or the whole country. Empty where that depends on the host. */
  regions: 'national' | string[];
  backfill: Backfill;
  /** No portal has met its live site. This is what it was written from: replies saved there, or others' crawlers. */
  testedAgainst: 'savedPages' | 'savedPagesInPart' | 'severalCrawlers' | 'oneCrawler' | 'preview';
  /** Why it is known not to work, so that the set-up does not recommend it. */
  obstacle?: MessageKey;
  /** It answers 404 both for a notice that has no page and, for a minute or so, from its firewall. */
  passing404?: boolean;
  caveats: MessageKey[];
  categories: Category[];
  /** The settings may name category codes beyond those listed. */
  openCategories?: boolean;
  /** What an administrator's repair starts from. Absent where rules cannot say how the portal is asked. */
  describe?(baseUrl: string): Description;
}

export interface Portal extends PortalFacts {
  /** Checks a source's stored settings, and fills in the defaults. */
  settings: z.ZodType<{ baseUrl: string }>;
  /** Throws a `ZodError` when the settings are wrong. */
  open(settings: unknown): Site;
}

/** The settings of every built-in portal, so that one form edits them all. */
export interface PortalSettings {
  /** Without a slash at its end. */
  baseUrl: string;
  categories: string[];
  /** Where the portal searches by keyword, each makes its own feeds. With none, every notice is listed. */
  keywords: string[];
  /** An administrator's repair, which is read in place of what is built in. */
  rules?: SourceRules;
}

export interface PortalDeclaration extends PortalFacts {
  /** Only for what rules cannot say, such as filters. Without it, the portal is read as it is described. */
  feed?(category: string, settings: PortalSettings): Pick<Feed, 'listRequest' | 'parseList'>;
  /** Absent where lists are all that is read. */
  parseDetail?(reply: OutsideReply, entry: Entry, settings: PortalSettings): Detail;
}

const distinct = (values: string[]): string[] => [...new Set(values)];

function settingsSchema(facts: PortalFacts): z.ZodType<PortalSettings> {
  const address = z.url({ protocol: /^https?$/ }).transform((url) => url.replace(/[?#].*/, '').replace(/\/+$/, ''));
  const category = facts.openCategories
    ? z.string().regex(/^[\w./-]{1,80}$/)
    : z.enum(facts.categories.map(({ code }) => code));
  const usual = facts.categories.filter(({ optional }) => !optional).map(({ code }) => code);
  const keywords = z.array(z.string().trim().min(1).max(40)).max(facts.backfill.byKeyword ? 30 : 0);
  return z.object({
    baseUrl: facts.defaultBaseUrl === null ? address : address.default(facts.defaultBaseUrl),
    categories: z.array(category).min(1).max(60).transform(distinct).prefault(usual),
    keywords: keywords.transform(distinct).default([]),
    rules: (facts.describe ? sourceRules : z.never()).optional(),
  });
}

const labelOf = ({ categories }: PortalFacts, code: string): Wording =>
  categories.find((category) => category.code === code)?.label ?? {
    key: 'portals.categories.byCode',
    values: { code },
  };

function feedsOf(portal: PortalDeclaration, settings: PortalSettings): Feed[] {
  return settings.categories.flatMap((code): Feed[] => {
    const [feed, label] = [portal.feed?.(code, settings), labelOf(portal, code)];
    if (!feed) return [];
    if (settings.keywords.length === 0) return [{ key: code, label, ...feed }];
    return settings.keywords.map((keyword) => ({
      key: `${code}:${keyword}`,
      label,
      listRequest: (query) => feed.listRequest({ ...query, keyword: query.keyword ?? keyword }),
      parseList: feed.parseList,
    }));
  });
}

export function definePortal(declaration: PortalDeclaration): Portal {
  const { feed, parseDetail, ...facts } = declaration;
  const schema = settingsSchema(facts);
  return {
    ...facts,
    settings: schema,
    open(stored) {
      const settings = schema.parse(stored ?? {});
      const described = (settings.rules || !feed) && facts.describe?.(settings.baseUrl);
      if (described) {
        const channels = settings.categories.map((key) => ({ key, label: labelOf(facts, key) }));
        return siteByRules(settings.rules ?? sourceRules.parse(described.rules), channels, described);
      }
      return {
        feeds: feedsOf(declaration, settings),
        parseDetail: (reply, entry) => parseDetail?.(reply, entry, settings) ?? { row: entry.row, attachments: [] },
      };
    },
  };
}
