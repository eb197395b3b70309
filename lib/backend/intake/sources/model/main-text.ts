import { isTag, isText, type AnyNode, type Element } from 'domhandler';
import type { HtmlPage } from './html-page';

/** Wording that notices have and the frame round them has not. */
const CUES =
  /项目(?:名称|编号|概况)|[采招][购标](?:编号|条件|范围|内容|需求)|(?:采购|招标)(?:人|单位)(?:[:：]|名称|信息)|预算金额|最高限价|(?:中标|成交|合同)金额|供应商名称|中标(?:候选)?人[:：名]|截止时间|资格要求/g;
const NOT_PROSE = new Set(['a', 'script', 'style', 'select', 'button', 'nav', 'noscript', 'textarea']);
const CONTAINERS = new Set(['body', 'div', 'td', 'article', 'section', 'main', 'form']);
const SHORTEST_BODY = 40;
const DEEPEST = 200;

function proseOf(node: AnyNode, depth = 0): string {
  if (isText(node)) return node.data.replace(/\s+/g, '');
  if (!isTag(node) || NOT_PROSE.has(node.name) || depth > DEEPEST) return '';
  return node.children.map((child) => proseOf(child, depth + 1)).join('');
}

const cuesIn = (prose: string): number => prose.match(CUES)?.length ?? 0;

/** The child that holds the whole notice, if its brothers are only the site's frame. */
function innerPart(element: Element): Element | undefined {
  const children = element.children.map((node) => ({ node, prose: proseOf(node) }));
  const whole = children.map(({ prose }) => prose).join('');
  const cues = cuesIn(whole);
  const inner = children.find(({ prose }) => cuesIn(prose) === cues && prose.length * (cues ? 4 : 2) > whole.length);
  if (!inner || !isTag(inner.node)) return undefined;
  const paragraphs = children.filter(
    ({ node }) => node !== inner.node && (!isTag(node) || /^(?:p|span)$/.test(node.name)),
  );
  return paragraphs.map(({ prose }) => prose).join('').length < SHORTEST_BODY ? inner.node : undefined;
}

/**
 * The containers of a page's notice, from `body` inwards. Undefined when nothing on the page reads like one,
 * as on a sign-in page or an empty frame that a script fills.
 */
export function mainText({ $ }: HtmlPage): Element[] | undefined {
  const body = $('body').get(0);
  const prose = body ? proseOf(body) : '';
  if (!body || prose.length < SHORTEST_BODY || (cuesIn(prose) === 0 && $('p').text().length < 400)) return undefined;
  const path = [body];
  for (let part = innerPart(body); part && path.length < DEEPEST; part = innerPart(part)) path.push(part);
  return path.filter(({ name }) => CONTAINERS.has(name));
}
