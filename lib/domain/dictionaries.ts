export interface DictionaryEntry {
  code: string;
  name: string;
  enabled: boolean;
}

export interface Dictionary {
  code: string;
  children: DictionaryEntry[];
}

/** Their codes are given by the reader, so only labels, order and being offered can change. Each is also a namespace of messages. */
export const FIXED_DICTIONARIES = ['noticeTypes', 'industries'] as const;

export type Lookup = { label: string } | { problem: 'signInAgain' | 'unknown' };

/** `cache` is null when the dictionaries could not be loaded. A code that a dictionary lacks is shown as it is. */
export function lookUp(cache: Dictionary[] | null, dictionary: string, code: string | number): Lookup {
  if (!cache) return { problem: 'signInAgain' };
  const entries = cache.find((candidate) => candidate.code === dictionary)?.children;
  if (!entries) return { problem: 'unknown' };
  return { label: entries.find((entry) => entry.code === String(code))?.name ?? String(code) };
}

/** A label is plain text, so what ICU would read as syntax is quoted. */
const asMessage = (label: string): string => label.replaceAll("'", "''").replace(/[{}<].*/s, "'$&'");

/** Puts the dictionaries' labels in place of the built-in ones. */
export function withLabels<Messages extends object>(messages: Messages, cache: Dictionary[] | null): Messages {
  const fixed = (cache ?? []).filter(({ code }) => FIXED_DICTIONARIES.some((name) => name === code));
  const namespaces = fixed.map(({ code, children }) => [
    code,
    {
      ...messages[code as keyof Messages],
      ...Object.fromEntries(children.map((entry) => [entry.code, asMessage(entry.name)])),
    },
  ]);
  return { ...messages, ...(Object.fromEntries(namespaces) as object) };
}
