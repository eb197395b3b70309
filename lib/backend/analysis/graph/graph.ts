import { sql } from 'kysely';
import { findMain } from '@/lib/backend/records/companies/find';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import type { Graph, GraphQuery, TieGroup } from '@/lib/contract/graph';
import { groupKey, MOST_IN_GROUP, TIE_KINDS } from '@/lib/domain/ties';
import { partiesOf } from './parties';
import { scopeOf } from './tie-rows';
import { LARGEST_FIRST, namedLike, summedTies, withParties, type SummedTie } from './ties';

/** How many ties a group of the centre starts with, by the number of groups: about a screenful. */
const FIRST_SHOWN = [12, 12, 6, 6, 4, 4];
const FIRST_SHOWN_FURTHER_OUT = 4;
const SHOWN_EACH_TIME = 12;

/** However many ties a company has, a group holds only its largest, and says how many there are. */
async function groupsAround({ db, now }: Reader, query: GraphQuery, isCentre: boolean): Promise<TieGroup[]> {
  // The name that is sought picks among the centre's ties only, or opening one of them would show nothing.
  const others = isCentre ? namedLike(db, query.keyword) : undefined;
  const { rows } = await sql<SummedTie & { companies: number; place: number }>`select * from (
      select ties.*, count(*) over (partition by kind) as companies,
        row_number() over (partition by kind order by ${LARGEST_FIRST}) as place
      from ${summedTies({ ...scopeOf(query, now), others }, query.minAmount)} as ties) as ranked
    where place <= ${MOST_IN_GROUP} order by place`.execute(db);

  const kinds = TIE_KINDS.filter((kind) => rows.some((row) => row.kind === kind));
  const first = (isCentre && FIRST_SHOWN[kinds.length - 1]) || FIRST_SHOWN_FURTHER_OUT;
  const shown = rows.filter(({ kind, place, companies }) => {
    const asked = query.more?.filter((key) => key === groupKey(query.companyId, kind)).length ?? 0;
    const room = first + asked * SHOWN_EACH_TIME;
    // "One more" would take as much room as that one.
    return place <= room || companies === room + 1;
  });
  const ties = await withParties(
    db,
    shown.map(({ place, companies, ...tie }) => tie),
  );
  return kinds.map((kind) => ({
    kind,
    companies: rows.find((row) => row.kind === kind)?.companies ?? 0,
    ties: ties.filter((tie) => tie.kind === kind),
  }));
}

export async function graphOf(reader: Reader, query: GraphQuery): Promise<Graph> {
  const { id } = await findMain(reader.db, query.companyId);
  const branches = [{ key: '', groups: await groupsAround(reader, { ...query, companyId: id }, true) }];
  const opened = new Set([id]);
  for (const key of query.open ?? []) {
    const companyId = key.slice(key.lastIndexOf('.') + 1);
    if (opened.has(companyId)) continue;
    opened.add(companyId);
    branches.push({ key, groups: await groupsAround(reader, { ...query, companyId }, false) });
  }
  return { company: (await partiesOf(reader.db, [id]))(id), branches };
}
