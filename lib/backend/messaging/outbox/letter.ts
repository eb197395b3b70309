import type { Wording } from '@/messages';

/** A small file, such as a report. */
export interface Enclosure {
  name: string;
  base64: string;
}

export interface Content {
  title: Wording;
  body?: Wording;
  /** A page, under the base path. */
  link?: string;
  /** Outside the bell, their facts and addresses go with it. A link to a notice's page names that notice. */
  noticeIds?: string[];
  /** Only mail carries it. */
  file?: Enclosure;
}

/** A message lists so many notices of a section, and links to the rest. */
export const LISTED = 40;

/** Takes the place of a letter's `joinKey` once no other can join it. */
export const LEFT = 'left';

export interface Section {
  heading?: Wording;
  noticeIds: string[];
  /** How many there are in all, and the page that shows them. */
  total?: number;
  link?: string;
}

/** What is to be told, before it is put into its reader's language with the notices' facts of that moment. */
export interface Letter extends Omit<Content, 'noticeIds'> {
  sections: Section[];
}

/** News that links to a notice is about that notice. */
export function letterOf({ noticeIds, ...content }: Content): Letter {
  const linked = /^\/bidsDetails\/(\w+)/.exec(content.link ?? '')?.slice(1) ?? [];
  return { ...content, sections: [{ noticeIds: noticeIds ?? linked }] };
}

/** One letter for two. Sections with one heading become one. */
export function joinLetters(first: Letter, second: Letter): Letter {
  const sections = new Map<string, Section>();
  for (const section of [...first.sections, ...second.sections]) {
    const key = JSON.stringify(section.heading ?? null);
    const earlier = sections.get(key) ?? { noticeIds: [] };
    const noticeIds = [...earlier.noticeIds, ...section.noticeIds].slice(0, LISTED);
    sections.set(key, { ...earlier, ...section, noticeIds, total: totalOf(earlier) + totalOf(section) });
  }
  return { ...first, sections: [...sections.values()] };
}

export function totalOf({ total, noticeIds }: Section): number {
  return total ?? noticeIds.length;
}
