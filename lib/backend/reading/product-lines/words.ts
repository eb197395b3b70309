import type { Facts } from '@/lib/contract/facts';
import { normalizeForSearch } from '@/lib/domain/search-text';

export interface ProductLineRule {
  code: string;
  words: string[];
  /**
   * One that holds a word of the line (供电专线, for 专线) cancels that word there, and nowhere else.
   * Any other keeps the whole notice out of the line, if its title or the name of what it buys holds it.
   */
  excludes: string[];
}

interface Matcher {
  words: RegExp;
  /** Without the two-character words, which are too loose for running text. */
  longWords: RegExp;
  cancelled: RegExp;
  vetoes: RegExp;
}

const SCOPE =
  /(?:采购(?:需求|内容|范围)|招标(?:内容|范围)|(?:服务|建设)内容|简要规格描述[^：:]{0,20})\s*[：:为]\s*([^。]{4,200})/g;
const END_OF_SCOPE = /合同履[行约]|资格要求|[一二三四五六七八九十]、|详见/;
const BOILERPLATE =
  /电子(?:交易|招投?标|投标|采购|化)[^，。；]{0,4}?(?:系统|平台)|政采云(?:平台)?|政府采购云平台|(?:交易|采购|招标|投标)(?:服务)?(?:平台|系统)|ca(?:数字)?(?:证书|锁)|数字证书|电子卖场|网上超市/g;
const SCOPE_WITHIN = 20_000;
const SHORT_BODY = 300;
const matchers = new WeakMap<ProductLineRule, Matcher>();

/**
 * The codes of the lines that a notice buys from. Only what says what is bought is looked at: the title without the
 * parties' names, the names of its project, items and goods, and the body's statement of scope.
 */
export function matchProductLines(
  lines: ProductLineRule[],
  notice: {
    title: string;
    text: string;
    facts: Pick<Facts, 'buyer' | 'agency' | 'projectName' | 'items' | 'products'>;
  },
): string[] {
  const { buyer, agency, projectName, items, products } = notice.facts;
  const tidy = (text: string): string =>
    normalizeForSearch(
      [buyer, agency].reduce((rest: string, party) => (party ? rest.replaceAll(party, '|') : rest), text),
    ).replace(BOILERPLATE, '|');
  const subjects = [`${notice.title}|${projectName ?? ''}`, ...items.map(({ name }) => name)].map(tidy);
  const scope = tidy([scopeOf(notice.text), ...products.map(({ name }) => name ?? '')].join('|'));
  return lines
    .filter((line) => {
      const { words, longWords, cancelled, vetoes } = matcherOf(line);
      const holds = (text: string, pattern: RegExp): boolean =>
        pattern.test(text) && pattern.test(text.replace(cancelled, '|'));
      return (
        subjects.some((subject) => holds(subject, words) && !vetoes.test(subject)) ||
        (holds(scope, longWords) && !vetoes.test(subjects[0] ?? ''))
      );
    })
    .map(({ code }) => code);
}

function scopeOf(text: string): string {
  if (text.length <= SHORT_BODY && !/[：:]/.test(text)) return text;
  const statements = [...text.slice(0, SCOPE_WITHIN).matchAll(SCOPE)].slice(0, 3);
  return statements.map(([, scope = '']) => scope.split(END_OF_SCOPE)[0]).join('|');
}

function matcherOf(line: ProductLineRule): Matcher {
  const known = matchers.get(line);
  if (known) return known;
  const [words = [], excludes = []] = [line.words, line.excludes].map((list) =>
    list.map(normalizeForSearch).filter(Boolean),
  );
  const cancels = (phrase: string): boolean => words.some((word) => phrase !== word && phrase.includes(word));
  const matcher = {
    words: anyOf(words),
    longWords: anyOf(words.filter((word) => word.length > 2)),
    cancelled: anyOf(excludes.filter(cancels), 'g'),
    vetoes: anyOf(excludes.filter((phrase) => !cancels(phrase))),
  };
  matchers.set(line, matcher);
  return matcher;
}

/** Latin words match whole: 5G is not in 256GB or 1.5g, nor AI in AIR. */
function anyOf(words: string[], flags = ''): RegExp {
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => {
      const before = /^\d/.test(word) ? '(?<![a-z\\d.-])' : /^[a-z]/.test(word) ? '(?<![a-z-])' : '';
      return before + word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + (/[a-z]$/.test(word) ? '(?![a-z-])' : '');
    });
  return new RegExp(patterns.join('|') || '(?!)', flags);
}
