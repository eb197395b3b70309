import type { Page } from '../document/page';
import type { Bid } from './bids';

const MEMBER_BEFORE = /(?:成员|协办)(?:方|单位)?[一二三\d]?\)?:?$/;
/** All that stands between the names of a consortium's firms. */
const JOINT = /^(?:\([^()]{1,8}\))?[与和及、,/+&-]?(?:\([^()]{1,8}\))?$/;
const MENTION = /联合体/g;
const REACH = 120;
const MOST_MENTIONS = 20;

/**
 * A list of winners may give a consortium's member a row of its own, and say only beside it or elsewhere that it is
 * one. The consortium is then one winner, under its lead.
 */
export function withoutMembers(page: Page, won: Bid[]): Bid[] {
  if (won.length < 2) return won;
  const passages = page
    .matches(MENTION)
    .slice(0, MOST_MENTIONS)
    .map(({ index }) => page.text.slice(Math.max(0, index - REACH), index + REACH));
  const leads: Bid[] = [];
  for (const bid of won) {
    const lead = leads.at(-1);
    const isMember =
      lead &&
      lead.name !== bid.name &&
      (!bid.amount || !lead.amount || bid.amount.value === lead.amount.value) &&
      (MEMBER_BEFORE.test(page.before(bid.start, 8)) || passages.some((text) => joins(text, lead, bid)));
    if (!isMember) leads.push(bid);
    else leads.splice(-1, 1, { ...lead, amount: lead.amount ?? bid.amount, members: [...lead.members, bid.name] });
  }
  return leads;
}

/** Whether a passage names the two in a row, and calls them a consortium straight before or after. */
function joins(text: string, lead: Bid, { name }: Bid): boolean {
  const [before, own] = [lead.members.at(-1) ?? lead.name, name].map((each) => each.normalize('NFKC')) as [
    string,
    string,
  ];
  for (let at = text.indexOf(before); at >= 0; at = text.indexOf(before, at + 1)) {
    const next = text.indexOf(own, at + before.length);
    if (next < 0 || !JOINT.test(text.slice(at + before.length, next))) continue;
    if (
      /(?<![非不否].{0,2})联合体.{0,6}$/.test(text.slice(0, at)) ||
      /^[^。;非不]{0,6}联合体/.test(text.slice(next + own.length))
    )
      return true;
  }
  return false;
}
