import type { SourceRow } from '@/lib/backend/formats/tables/source-row';

const LIST = /^\[\s*(?:(?:u?'[^']*'|"[^"]*")[\s,]*)*\]$/;
const ITEM = /'([^']*)'|"([^"]*)"/g;
const LONGEST_LIST = 5000;

/** Crawlers save what they matched as a list, even of one: `['2020-12-11']`. It stands for what is in it. */
function unlisted(value: unknown): unknown {
  if (Array.isArray(value)) return value.length === 1 && typeof value[0] !== 'object' ? value[0] : value;
  if (typeof value !== 'string' || value[0] !== '[' || value.length > LONGEST_LIST || !LIST.test(value)) return value;
  const items = [...value.matchAll(ITEM)].map(([, single, double]) =>
    (single ?? double ?? '').replace(/\\(?:[nrt]|xa0|u3000)/g, ' ').trim(),
  );
  return items.filter(Boolean).join('\n');
}

export async function* withoutLists(rows: AsyncIterable<SourceRow>): AsyncGenerator<SourceRow> {
  for await (const row of rows) {
    for (const [name, value] of Object.entries(row.values)) {
      const plain = unlisted(value);
      if (plain !== value && name !== '__proto__') row.values[name] = plain;
    }
    yield row;
  }
}
