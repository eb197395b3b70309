import { sql } from 'kysely';
import { findMain } from '@/lib/backend/records/companies/find';
import { idsOfCompanies, mainIdsOf } from '@/lib/backend/records/companies/families';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { ourIds } from '@/lib/backend/records/our-company/ids';
import { rememberedRows } from '@/lib/backend/platform/store/memory';
import type { Path, PathQuery } from '@/lib/contract/graph';
import { OPPOSITE, WORKING_KINDS } from '@/lib/domain/ties';
import { partiesOf } from './parties';
import { shortestChain } from './shortest-chain';
import { LARGEST_FIRST, summedTies, withParties, type SummedTie } from './ties';

const MOST_TIES_A_STEP = 5000;

export async function pathTo({ db, now }: Reader, { companyId, fromId, kind, ...filter }: PathQuery): Promise<Path> {
  const familyOf = async (id: string): Promise<string[]> =>
    mainIdsOf(db, [(await findMain(db, id)).id], filter.branches);
  const ends = await familyOf(companyId);
  const starts = fromId ? await familyOf(fromId) : await ourIds(db);
  const without = (outcome: Path['outcome']): Path => ({ from: null, ties: [], outcome });
  if (starts.length === 0) return without('nobody');
  if (starts.some((id) => ends.includes(id))) return without('same');

  // A tie is walked both ways, whichever of its two names was asked for.
  const kinds = (kind?.length ? kind : WORKING_KINDS).flatMap((each) => [each, OPPOSITE[each]]);
  let wasCut = false;
  const chain = await shortestChain(starts, ends, async (ids) => {
    const found: SummedTie[] = [];
    for (const some of inSlices(ids)) {
      const ties = summedTies({ own: idsOfCompanies(some), apart: true, kinds, filter, now });
      const largest = sql<SummedTie>`select * from ${ties} as ties order by ${LARGEST_FIRST} limit ${MOST_TIES_A_STEP}`;
      found.push(...(await rememberedRows(db, { compile: () => largest.compile(db) })));
      if (found.length < MOST_TIES_A_STEP) continue;
      wasCut = true;
      break;
    }
    return found;
  });
  const startId = chain?.[0]?.ownId;
  if (!chain || !startId) return without(wasCut ? 'cutShort' : 'none');
  return { from: (await partiesOf(db, [startId]))(startId), ties: await withParties(db, chain), outcome: 'found' };
}
