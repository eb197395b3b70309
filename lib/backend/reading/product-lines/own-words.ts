import { DEFAULT_PRODUCT_LINES, type BuiltInLine, type ProductLineRule } from './defaults';
import { anyOf, exclusionsOf, normalised } from './words';

/** What an administrator has made of a line: all that differs from what it shipped with. */
export interface OwnWords {
  code: string;
  /** The model's line that feeds it. */
  fedBy: BuiltInLine | undefined;
  words: RegExp;
  /** Without the two-character words, which are too loose for running text. */
  longWords: RegExp;
  cancelled: RegExp;
  vetoes: RegExp;
  /** The shipped words that were taken out, and the added phrases that cancel a word. The model never sees them. */
  unseen: string[];
}

const without = (words: string[], others: string[]): string[] => words.filter((word) => !others.includes(word));

export function ownWordsOf(rule: ProductLineRule): OwnWords {
  const shipped = DEFAULT_PRODUCT_LINES.find(({ builtIn }) => builtIn === rule.builtIn) ?? { words: [], excludes: [] };
  const [words, shippedWords] = [normalised(rule.words), normalised(shipped.words)];
  const removed = without(shippedWords, words);
  // A line that lost most of its words has been put to another use, and goes by its words alone.
  const isFed = removed.length < shippedWords.length / 2;
  const own = isFed ? without(words, shippedWords) : words;
  const { cancelling, vetoing } = exclusionsOf(rule);
  const shippedExcludes = isFed ? normalised(shipped.excludes) : [];
  return {
    code: rule.code,
    fedBy: isFed ? rule.builtIn : undefined,
    words: anyOf(own),
    longWords: anyOf(own.filter((word) => word.length > 2)),
    cancelled: anyOf(cancelling, 'g'),
    vetoes: anyOf(without(vetoing, shippedExcludes)),
    unseen: isFed ? [...removed, ...without(cancelling, shippedExcludes)] : [],
  };
}
