import { sql, type RawBuilder } from 'kysely';
import { anyOf, type Condition } from '@/lib/backend/platform/store/conditions';
import { contains } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { noticesMatching } from '@/lib/backend/platform/store/search-index';
import { exclusionsOf, normalised } from '@/lib/backend/reading/product-lines/words';
import { loadLineRules } from '@/lib/backend/records/notices/line-rules';
import { remembered, rememberedRows } from '@/lib/backend/platform/store/memory';
import type { Term } from '@/lib/domain/search-syntax';
import type { Found } from './filters';

/** By product word, the phrases that hold it only by accident: 等保安 for 等保. They are the lines' own exclusions. */
export type Lookalikes = ReadonlyMap<string, string[]>;

/** Only so many of the newest hits that hold a lookalike are read to see whether they hold the word itself too. */
const MOST_CHECKED = 500;

export const loadLookalikes = remembered(async (db): Promise<Lookalikes> => {
  const lookalikes = new Map<string, string[]>();
  for (const rule of await loadLineRules(db)) {
    const { cancelling } = exclusionsOf(rule);
    for (const word of normalised(rule.words)) {
      const phrases = cancelling.filter((phrase) => phrase !== word && phrase.includes(word));
      if (phrases.length > 0) lookalikes.set(word, [...(lookalikes.get(word) ?? []), ...phrases]);
    }
  }
  return lookalikes;
});

const TEXTS = {
  title: sql`notices.title`,
  buyer: sql`notices.buyer`,
  winners: sql`notices.winners`,
  all: sql`notices.title || ' ' || readings.facts || ' ' || readings.text || ' ' || readings."attachmentText"`,
};

/** The sort keys of the hits that hold a wanted word only inside its lookalikes. */
export async function straysIn(db: Db, { terms }: Found): Promise<number[]> {
  if (terms.groups.length === 0) return [];
  const lookalikes = await loadLookalikes(db);
  const traps = terms.groups
    .flat()
    .flatMap((term) => (lookalikes.get(term.text) ?? []).map((text) => ({ ...term, text })));
  if (traps.length === 0) return [];
  const trulyHolds = ({ text, field }: Term): Condition => {
    const whole = sql<string>`lower(${TEXTS[field ?? 'all']})`;
    const rest = (lookalikes.get(text) ?? []).reduce(
      (left, phrase): RawBuilder<string> => sql`replace(${left}, ${phrase}, ' ')`,
      whole,
    );
    return contains(db, rest, text);
  };
  const { query, key } = noticesMatching(db, { ...terms, groups: [...terms.groups, traps] });
  const doubtful = terms.groups.filter((group) => group.some(({ text }) => lookalikes.has(text)));
  const strays = db
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select('sortKey')
    .where('sortKey', 'in', query.select(key.as('key')).orderBy(key, 'desc').limit(MOST_CHECKED))
    .where(anyOf(doubtful.map((group): Condition => sql`not ${anyOf(group.map(trulyHolds))}`)));
  return (await rememberedRows(db, strays)).map(({ sortKey }) => sortKey);
}
