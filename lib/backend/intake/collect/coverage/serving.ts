import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Coverage } from '@/lib/contract/coverage';
import { isOurs } from '../run/ranks';
import { allSources, regionsOf } from '../sources/area';
import { nameOf } from '../sources/open';

type Serving = Coverage['national'];

/** Which sources serve the country and each region, and how far back each reaches. */
export async function servingSources(
  db: Db,
  t: Translate,
): Promise<{ national: Serving; localTo(code: string): Serving }> {
  const oldest = await db
    .selectFrom('sources')
    .select(({ selectFrom }) => [
      'id',
      selectFrom('sourceNotices')
        .select(({ fn }) => fn.min<string | null>('publishedAt').as('since'))
        .whereRef('sourceId', '=', 'sources.id')
        .as('since'),
    ])
    .execute();
  const sources = (await allSources(db)).map((source) => ({
    covered: regionsOf(source),
    view: {
      ...{ id: source.id, name: nameOf(source, t), enabled: source.enabledAt !== null },
      since: oldest.find(({ id }) => id === source.id)?.since?.slice(0, 10) ?? null,
    },
  }));
  return {
    national: sources.flatMap(({ covered, view }) => (covered === 'national' && view.enabled ? view : [])),
    localTo: (code) =>
      sources.flatMap(({ covered, view }) => (covered !== 'national' && isOurs(code, covered) ? view : [])),
  };
}
