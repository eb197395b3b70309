import type { Facts } from '@/lib/contract/facts';
import type { Fen } from '@/lib/domain/money';
import type { BuiltInLine, ProductLineRule } from './defaults';
import { judge } from './judge';
import { GAP, withoutParties } from './model/subject';
import { ownWordsOf, type OwnWords } from './own-words';
import { anyOf } from './words';

export interface Classifiable {
  title: string;
  text: string;
  facts: Pick<Facts, 'buyer' | 'agency' | 'projectName' | 'scope' | 'items' | 'products' | 'budget' | 'awardAmount'>;
}

export interface Classification {
  /** The codes of its lines, the main one first. A notice is ICT when it has any. */
  lines: string[];
  /** How sure that is, in per cent. */
  sureness: number;
  /** For works that are not ICT: the lines of which they hold some. */
  contained: string[];
}

export type Classifier = (notice: Classifiable) => Classification;

const SHORT_BODY = 300;
const LONGEST_SCOPE = 600;

/**
 * Gives the function that says which of these lines a notice buys from. Only what says what is bought is looked at:
 * the title without the parties' names, the items and goods, and the body's statement of scope. An administrator's
 * own words come before the model.
 */
export function classifierOf(rules: ProductLineRule[]): Classifier {
  const lines = rules.map(ownWordsOf);
  const unseen = anyOf(
    lines.flatMap((line) => line.unseen),
    'g',
  );
  return ({ title, text, facts: { buyer, agency, projectName, scope, items, products, budget, awardAmount } }) => {
    const tidy = (words: string): string => withoutParties(words, { buyer, agency });
    const whole = {
      budget: awardAmount ?? budget,
      name: projectName && !title.includes(projectName) ? `${title}${GAP}${projectName}` : title,
      need: [scope ?? excerptIn(text), ...products.map(({ name }) => name ?? '')].join(GAP),
    };
    // A list of intentions is in the lines of its items, the dearest first.
    const purchases = items.length > 0 ? items.toSorted((a, b) => (b.budget ?? 0) - (a.budget ?? 0)) : [whole];
    const each = purchases.map(({ name, need, budget: amount }) =>
      classify(lines, unseen, tidy(name), tidy((need ?? '').slice(0, LONGEST_SCOPE)), amount),
    );
    const codes = [...new Set(each.flatMap((one) => one.lines))];
    return {
      lines: codes,
      sureness: Math.max(...each.map(({ sureness }) => sureness)),
      contained: codes.length > 0 ? [] : [...new Set(each.flatMap(({ contained }) => contained))],
    };
  };
}

function classify(lines: OwnWords[], unseen: RegExp, name: string, scope: string, amount: Fen | null): Classification {
  const allowed = lines.filter(({ vetoes }) => !vetoes.test(name));
  const byWords = allowed.filter(({ words, longWords, cancelled }) => {
    const holds = (text: string, pattern: RegExp): boolean =>
      pattern.test(text) && pattern.test(text.replace(cancelled, GAP));
    return holds(name, words) || holds(scope, longWords);
  });
  const judged = judge(name.replace(unseen, GAP), scope.replace(unseen, GAP), amount);
  const codesOf = (found: BuiltInLine[]): string[] =>
    found.flatMap((line) => allowed.find(({ fedBy }) => fedBy === line)?.code ?? []);
  const codes = [...new Set([...byWords.map(({ code }) => code), ...codesOf(judged.lines)])];
  const sureness = byWords.length > 0 ? 100 : codes.length > 0 ? Math.round(100 * judged.chance) : 0;
  return { lines: codes, sureness, contained: codesOf(judged.contained) };
}

/** A body that is one bare passage is an excerpt of what is bought. */
function excerptIn(text: string): string {
  return text.length <= SHORT_BODY && !/[：:]/.test(text) ? text : '';
}
