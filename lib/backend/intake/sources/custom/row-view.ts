import type { SourceRules } from '@/lib/contract/source-rules';
import type { Selection } from '../model/html-page';
import { plainTitle, textAt } from '../model/json-reply';
import { linkIn, pickElement, pickTitle, pickValue } from './picks';

/** One row of any format. */
export interface RowView {
  title: string | undefined;
  dateText: string | undefined;
  link: { href?: string; key?: string };
  markup: string | undefined;
  value(pick: string): string | undefined;
}

export function jsonView(row: unknown, rules: SourceRules): RowView {
  const value = (path: string): string | undefined => (path ? textAt(row, ...path.split('|')) : undefined);
  const link = value(rules.link);
  return {
    title: plainTitle(value(rules.title)),
    dateText: value(rules.date),
    link: isAddress(link) ? { href: link } : { key: link },
    markup: rules.bodyFrom === 'row' ? value(rules.body) : undefined,
    value,
  };
}

export const isAddress = (link = ''): boolean =>
  /^(?:https?:\/\/|\.{0,2}\/(?!.*=$))|\.(?:s?html?|jsp|aspx?|php|pdf)\b/.test(link);

export function elementView(row: Selection, rules: SourceRules): RowView {
  const title = pickTitle(row, rules.title);
  const undated = row.clone();
  if (rules.title) pickElement(undated, rules.title).remove();
  const body = rules.bodyFrom === 'row' ? pickElement(row, rules.body) : undefined;
  // A feed escapes its markup, unless it is XHTML.
  const isEscaped = rules.format === 'feed' && body?.children().length === 0;
  return {
    title,
    dateText: rules.date
      ? pickValue(row, rules.date)
      : undated
          .text()
          .replace(title ?? '', ' ')
          .trim(),
    link: linkIn(pickValue(row, rules.link)),
    markup: (isEscaped ? body?.text() : body?.html()) ?? undefined,
    value: (pick) => pickValue(row, pick),
  };
}
