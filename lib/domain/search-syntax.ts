import { normalizeForSearch } from './search-text';

export const TERM_FIELDS = ['title', 'buyer', 'winners'] as const;

export type TermField = (typeof TERM_FIELDS)[number];

/** Normalised text to look for, in one field or in all. */
export interface Term {
  text: string;
  field?: TermField;
}

/** A notice matches when it holds a term of each group, and none that is excluded. */
export interface SearchTerms {
  groups: Term[][];
  excluded: Term[];
}

/** The words of a search, as they were typed. */
export interface TypedWords {
  /** `a b` both, `a|b` or `a OR b` either, `-a` not, `"a b"` a phrase, and `标题:a` in one field. */
  keyword?: string;
  anyWords?: string;
  excludeWords?: string;
  scope?: 'all' | TermField;
}

// prettier-ignore
const FIELD_NAMES: Record<string, TermField> = {
  标题: 'title', title: 'title',
  采购人: 'buyer', 招标人: 'buyer', buyer: 'buyer',
  中标人: 'winners', 中标单位: 'winners', winner: 'winners',
};

// A mark is syntax only where it could be nothing else, so a pasted title or a lone `"` stays text.
const PHRASE = '["“](?<phrase>[^"“”]*[^"“”\\s])\\s*["”](?=[\\s|]|$)';
const TOKEN = new RegExp(
  `(?<or>\\||OR(?=\\s))|(?<not>-(?=[^\\s|]))?(?:(?<field>${Object.keys(FIELD_NAMES).join('|')}):(?=[^\\s|]))?(?:${PHRASE}|(?<word>[^\\s|]+))`,
  'gu',
);

/** Commas part words as blanks do, but for the one in 1,000. */
const BETWEEN_WORDS = /[、;]|(?<!\d),|,(?!\d)/;

export function parseSearch({ keyword = '', anyWords = '', excludeWords = '', scope }: TypedWords): SearchTerms {
  const field = scope === 'all' ? undefined : scope;
  const typed = parseKeyword(keyword, field);
  // These two are lists, where people also type commas and a needless minus sign.
  const listed = (list: string): Term[] => {
    const { groups, excluded } = parseKeyword(list.replace(/[,，、;；]/g, ' '), field);
    return [...groups.flat(), ...excluded];
  };
  return {
    groups: [...typed.groups, listed(anyWords)].filter((group) => group.length > 0),
    excluded: [...typed.excluded, ...listed(excludeWords)],
  };
}

function parseKeyword(keyword: string, scope: TermField | undefined): SearchTerms {
  const terms: SearchTerms = { groups: [], excluded: [] };
  if (!keyword) return terms;
  const plain = keyword
    .toWellFormed()
    .normalize('NFKC')
    .replace(/\p{Cc}/gu, ' ');
  let last: Term[] | undefined;
  let joinsLast = false;
  for (const { groups: token = {} } of plain.matchAll(TOKEN)) {
    const texts = token.phrase ? [token.phrase] : (token.word ?? '').split(BETWEEN_WORDS);
    for (const text of texts.map(normalizeForSearch).filter(Boolean)) {
      if (token.not) last = terms.excluded;
      else if (!joinsLast || !last) terms.groups.push((last = []));
      last.push({ text, field: FIELD_NAMES[token.field ?? ''] ?? scope });
      joinsLast = false;
    }
    joinsLast = token.or !== undefined;
  }
  const onlyMarks = normalizeForSearch(plain);
  return last || !onlyMarks ? terms : { groups: [[{ text: onlyMarks, field: scope }]], excluded: [] };
}

/** Terms that ask for every one of these normalised words. */
export function allOf(words: string[], field?: TermField): SearchTerms {
  return { groups: words.map((text) => [{ text, field }]), excluded: [] };
}

/** The distinct words that a hit may show. */
export function wantedWords({ groups }: SearchTerms): string[] {
  return [...new Set(groups.flat().flatMap(({ text }) => text.split(' ')))];
}
