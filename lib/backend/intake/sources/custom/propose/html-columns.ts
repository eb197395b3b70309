import type { Element } from 'domhandler';
import type { SourceRules } from '@/lib/contract/source-rules';
import { resolveLink, textOf, type HtmlPage, type Selection } from '@/lib/backend/intake/sources/model/html-page';
import { dateInAddress, fullDate, looksDated } from '../dates';
import { linkIn, pickElement, pickTitle, pickValue } from '../picks';
import { best, BUYER_LABEL, distinctShare, publicationColumn, REGION_LABEL, share, titleLikeness } from './scoring';
import { classStep, positionalPath } from './selectors';

const LINK_ATTRIBUTES = ['href', 'onclick', 'data-href', 'data-url'];
const MOST_ELEMENTS = 40;
const LINE_BELOW = '+ *';

export type Columns = Pick<SourceRules, 'title' | 'link' | 'date' | 'region' | 'buyer'>;

/** Ways to the elements of a typical row. Those by class come first, since they outlive a change of order. */
function selectorsIn(rows: Selection[]): string[] {
  const typical = rows[rows.length >> 1];
  const row = typical?.get(0);
  const elements: Element[] = typical?.find('*').toArray().slice(0, MOST_ELEMENTS) ?? [];
  const byClass = elements.filter((element) => typical?.find(classStep(element)).length === 1).map(classStep);
  return row ? [...new Set([...byClass, ...elements.map((element) => positionalPath(row, element))])] : [];
}

/** Some lists put each date in a line of its own, under its title. A dated line above the first title rules that out. */
function lineBelow([first]: Selection[]): string[] {
  const isDateLine = (line: Selection | undefined): boolean =>
    line !== undefined && line.find('a').length === 0 && fullDate(textOf(line)) !== undefined;
  return first?.is('tr, dt, li, div, p') && isDateLine(first.next()) && !isDateLine(first.prev()) ? [LINE_BELOW] : [];
}

/** What a value is called: by its column's heading, the words before it, or its own start. */
function labelOf(row: Selection | undefined, pick: string): string {
  if (!row) return '';
  const element = pickElement(row, pick);
  const cell = element.closest('td');
  const heading = row.is('tr')
    ? row.closest('table').find('tr').first().not(row).children().eq(cell.index())
    : undefined;
  const before = element.get(0)?.prev;
  const words = `${before && 'data' in before ? before.data : ''}${textOf(element)}`;
  return (heading && textOf(heading)) || (/^\s*(\S{1,8}?)[:：]/.exec(words)?.[1] ?? '');
}

function linkPick(rows: Selection[], selectors: string[], title: string, { url }: HtmlPage): string | undefined {
  const picks = [title, ...selectors, ''].flatMap((selector) => LINK_ATTRIBUTES.map((name) => `${selector}@${name}`));
  return best(picks, (pick) => {
    const links = rows.map((row) => linkIn(pickValue(row, pick)));
    return distinctShare(links.map(({ href, key }) => key ?? resolveLink(href, url)));
  });
}

/** The columns of some rows, and from 0 to 1 how much they look like a list of notices. */
export function htmlColumns(rows: Selection[], page: HtmlPage): { columns: Columns; likeness: number } | undefined {
  const selectors = selectorsIn(rows);
  const titles = (pick: string): (string | undefined)[] => rows.map((row) => pickTitle(row, pick));
  const linked = (pick: string): number => share(rows, (row) => pickElement(row, pick).closest('a, [onclick]').length);
  // Of an element and one inside it that both read as the title, the inner has less else in it, unless only the outer is whole.
  const plainness = (pick: string): number =>
    share(rows, (row) => pickElement(row, pick).is('[title]')) +
    share(rows, (row) => pickElement(row, pick).children().length === 0) / 2;
  const title = best(
    [...selectors, ''],
    (pick) => titleLikeness(titles(pick)) * (1 + linked(pick) + plainness(pick) / 2),
  );
  const link = title === undefined ? undefined : linkPick(rows, selectors, title, page);
  if (title === undefined || !link) return undefined;

  const typical = rows[rows.length >> 1];
  const isShort = (pick: string): boolean => share(rows, (row) => (pickValue(row, pick) ?? '').length <= 40) === 1;
  const others = selectors.filter(
    (pick) =>
      pick !== title && typical && !pickElement(typical, pick).find('*').addBack().is(pickElement(typical, title)),
  );
  const attributes = selectors.flatMap((pick) =>
    Object.keys((typical && pickElement(typical, pick).attr()) ?? {})
      .filter((name) => /^[\w:-]+$/.test(name) && !/title|href|src|onclick/.test(name))
      .map((name) => `${pick}@${name}`),
  );
  const date = publicationColumn(
    [...others, ...attributes, ...lineBelow(rows)].filter(isShort).map((pick) => ({
      pick,
      label: labelOf(typical, pick),
      // A long number in an attribute is a key, not a time.
      dates: rows.map((row) => fullDate(pickValue(row, pick)?.replace(/^\d{9,}$/, ''))),
    })),
  );
  const labelled = (label: RegExp): string => others.find((pick) => label.test(labelOf(typical, pick))) ?? '';
  const links = rows.map((row) => pickValue(row, link));
  const dated = date
    ? 1 - Number(date === LINE_BELOW) / 5
    : Math.max(
        0.9 * share(rows, (row) => looksDated(row.text().replace(pickTitle(row, title) ?? '', ' '))),
        0.6 * share(links, dateInAddress),
      );
  return {
    columns: { title, link, date, region: labelled(REGION_LABEL), buyer: labelled(BUYER_LABEL) },
    likeness: titleLikeness(titles(title)) * distinctShare(links) * (0.1 + 0.9 * dated),
  };
}
