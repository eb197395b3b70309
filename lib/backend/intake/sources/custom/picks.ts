import { textOf, tidy, titleOf, type Selection } from '../model/html-page';

const ONLY_A_DATE = /^[[【(（]?[\d\s:./年月日-]{5,19}[\]】)）]?$/;

/** `a@href` is the attribute `href` of the first `a`; without a selector, of the row itself. */
export function splitPick(pick: string): { selector: string; attribute?: string } {
  const [, selector = pick, attribute] = /^(.*)@([\w:-]+)$/s.exec(pick) ?? [];
  return { selector: selector.trim(), attribute };
}

export function pickElement(row: Selection, pick: string): Selection {
  const { selector } = splitPick(pick);
  return selector ? row.find(selector).first() : row;
}

export function pickValue(row: Selection, pick: string): string | undefined {
  if (!pick) return undefined;
  const { attribute } = splitPick(pick);
  const element = pickElement(row, pick);
  return (attribute ? tidy(element.attr(attribute)) : textOf(element)) || undefined;
}

/** A title, without a date that shares its link. */
export function pickTitle(row: Selection, pick: string): string | undefined {
  if (splitPick(pick).attribute) return pickValue(row, pick);
  const element = pickElement(row, pick).clone();
  element
    .children()
    .filter((index) => ONLY_A_DATE.test(textOf(element.children().eq(index))))
    .remove();
  return titleOf(element);
}

/** The address or key in a link, which may be a script call such as `javascript:open('493f')`. */
export function linkIn(value: string | undefined): { href?: string; key?: string } {
  if (!value || !/^javascript:|^(?:return )?[\w$.]+ ?(?:\(.*\)|= ?['"])/i.test(value)) return { href: value };
  const values = [...value.matchAll(/'([^']*)'|"([^"]*)"|[(,] ?(\d{2,})(?= ?[,)])/g)].map(
    (match) => match[1] ?? match[2] ?? match[3] ?? '',
  );
  const href = values.find((each) => /^(?:https?:|\.{0,2}\/)|\.(?:s?html?|jsp|aspx?|php|do)\b/.test(each));
  return href
    ? { href }
    : { key: values.filter((each) => /^[\w=+/-]+$/.test(each)).sort((a, b) => b.length - a.length)[0] };
}

/** A cell's value without its label or brackets: 浙江 from `地区：【浙江】`. */
export const bareValue = (text: string | undefined): string | undefined =>
  text?.replace(/^[^:：]{1,8}[:：]\s*/, '').replace(/^[[【](.*)[\]】]$/, '$1');
