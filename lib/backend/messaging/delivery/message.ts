import type { Services } from '@/lib/backend/platform/services';
import { siteAddress } from '@/lib/backend/platform/config/address';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { ellipsis } from '@/lib/domain/ellipsis';
import { summaryFacts } from '@/lib/domain/notice-summary';
import { regionName } from '@/lib/domain/regions';
import type { Wording } from '@/messages';
import { LISTED, totalOf, type Enclosure, type Letter } from '@/lib/backend/messaging/outbox/letter';

export interface Link {
  label: string;
  address: string;
}

/** What is never split between two messages. All of it is plain text. */
export interface Item {
  heading?: string;
  title?: string;
  lines: string[];
  links: Link[];
}

export interface Message {
  title: string;
  items: Item[];
  file?: Enclosure;
}

// These keep the longest item within the smallest limit of any service.
const TITLE_WIDTH = 200;
const HEADING_WIDTH = 100;
const BODY_WIDTH = 600;
const LONGEST_ADDRESS = 600;

/** Null when every notice that the letter was about has been removed. */
export async function writeMessage(
  { db, settings }: Pick<Services, 'db' | 'settings'>,
  { title, body, link, sections }: Letter,
  t: Translate,
): Promise<Message | null> {
  const site = await siteAddress({ db, settings });
  const say = ({ key, values }: Wording, width: number): string => ellipsis(t(key, values), width);
  const linkTo = (label: string, path?: string): Link[] => (path ? webLink(label, site + path) : []);
  const ids = sections.flatMap(({ noticeIds }) => noticeIds.slice(0, LISTED));
  const unlisted = await noticeItems(db, ids, site, t);
  if (ids.length > 0 && unlisted.size === 0 && !body) return null;

  const listed = sections.flatMap((section) => {
    const items = section.noticeIds.slice(0, LISTED).flatMap((id) => {
      const item = unlisted.get(id);
      unlisted.delete(id);
      return item ?? [];
    });
    const rest = totalOf(section) - LISTED;
    if (rest > 0) items.push({ lines: [t('delivery.rest', { rest })], links: linkTo(t('delivery.all'), section.link) });
    const heading = section.heading && say(section.heading, HEADING_WIDTH);
    return items.map((item, at) => (at === 0 ? { ...item, heading } : item));
  });
  const isListed = listed.some(({ links }) => links[0]?.address === site + link);
  const lead = { lines: body ? [say(body, BODY_WIDTH)] : [], links: isListed ? [] : linkTo(t('delivery.open'), link) };
  const hasLead = lead.lines.length + lead.links.length > 0 || listed.length === 0;
  return { title: say(title, HEADING_WIDTH), items: hasLead ? [lead, ...listed] : listed };
}

/** Each notice with its facts, its deep link and the original's address. */
export async function noticeItems(db: Db, ids: string[], site: string, t: Translate): Promise<Map<string, Item>> {
  const items = new Map<string, Item>();
  for (const slice of inSlices(ids)) {
    for (const notice of await db.selectFrom('notices').selectAll().where('id', 'in', slice).execute()) {
      const named = { winners: fromJson(notice.winners), regionName: notice.region && regionName(notice.region) };
      items.set(notice.id, {
        title: ellipsis(notice.title, TITLE_WIDTH),
        lines: summaryFacts({ ...notice, ...named }, t),
        links: [
          ...webLink(t('delivery.details'), `${site}/bidsDetails/${notice.id}`),
          ...webLink(t('delivery.original'), notice.url ?? ''),
        ],
      });
    }
  }
  return items;
}

/** Nothing in the address can end a link early in any markup. */
function webLink(label: string, given: string): Link[] {
  const address = URL.parse(given)?.href.replace(/[\s"'()*<>[\\\]`]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return address && /^https?:/.test(address) && address.length <= LONGEST_ADDRESS ? [{ label, address }] : [];
}
