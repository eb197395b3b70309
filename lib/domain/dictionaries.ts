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

/** Puts the dictionaries' labels in place of the built-in ones. A compiled message that is a string is plain text. */
export function withLabels<Messages extends object>(messages: Messages, cache: Dictionary[] | null): Messages {
  const fixed = (cache ?? []).filter(({ code }) => FIXED_DICTIONARIES.some((name) => name === code));
  const namespaces = fixed.map(({ code, children }) => [
    code,
    {
      ...messages[code as keyof Messages],
      ...Object.fromEntries(children.map((entry) => [entry.code, entry.name])),
    },
  ]);
  return { ...messages, ...(Object.fromEntries(namespaces) as object) };
}
