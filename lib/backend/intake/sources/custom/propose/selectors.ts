import { isTag, type Element } from 'domhandler';

/** Names that are made for one page or one row, or that tell a row's state. */
const PASSING = /\d{3}|^(?:odd|even|first|last|on|cur|current|active|hover|clearfix|cf|new)$/i;

const isLasting = (name: string): boolean => /^[a-z_][\w-]*$/i.test(name) && !PASSING.test(name);

export const parentOf = ({ parent }: Element): Element | undefined => (parent && isTag(parent) ? parent : undefined);

const tagOf = ({ name }: Element): string => name.replace(/[^\w-]/g, '\\$&');

function classOf({ attribs }: Element): string | undefined {
  return attribs.class?.split(/\s+/).find(isLasting);
}

/** `ul#news` or `ul.list`; undefined for an element that has neither. */
export function nameOf(element: Element): string | undefined {
  const { id = '' } = element.attribs;
  const name = isLasting(id) ? `#${id}` : classOf(element)?.replace(/^/, '.');
  return name && tagOf(element) + name;
}

export const classStep = (element: Element): string => tagOf(element) + (classOf(element)?.replace(/^/, '.') ?? '');

/** Selectors for an element and its like, from the loosest: anchored at its nearest named ancestor, then the next ones. */
export function anchoredSelectors(element: Element, last: string): string[] {
  const selectors: string[] = [];
  let path = last;
  for (let above = parentOf(element); above && selectors.length < 3; above = parentOf(above)) {
    const name = above.name === 'body' ? 'body' : nameOf(above);
    path = `${name ?? tagOf(above)} > ${path}`;
    if (name) selectors.push(path);
    if (name === 'body') break;
  }
  return selectors;
}

export const rowSteps = (row: Element): string[] => [...new Set([tagOf(row), classStep(row)])];

/** The way from a row down to an element in it, by position. */
export function positionalPath(row: Element, element: Element): string {
  const steps: string[] = [];
  for (let step: Element | undefined = element; step && step !== row; step = parentOf(step)) {
    const { name } = step;
    const alike = step.parent?.children.filter((node) => isTag(node) && node.name === name) ?? [];
    steps.unshift(alike.length > 1 ? `${tagOf(step)}:nth-of-type(${alike.indexOf(step) + 1})` : tagOf(step));
  }
  return steps.join(' > ');
}
