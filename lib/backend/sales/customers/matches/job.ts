import { sql } from 'kysely';
import { z } from 'zod';
import { flatMapInTurns, inTurns } from '@/lib/backend/platform/core/in-turns';
import { idFrom } from '@/lib/backend/platform/core/ids';
import { IS_UNMATCHED } from '@/lib/backend/sales/customers/list';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { keysOf, nearness, partsOf, type NameParts } from './nearness';

const OFFERED = 3;
const BUYERS_AT_ONCE = 2000;

interface Sought {
  customerId: string;
  parts: NameParts;
  best: { companyId: string; nearness: number }[];
}

/** One pass over the buyers serves every customer. The nightly one meets the buyers that have appeared since. */
export const findNearMatches: Job<{ changedOnly?: boolean }> = {
  kind: 'findNearMatches',
  payload: z.object({ changedOnly: z.boolean().optional() }),
  cron: '40 4 * * *',
  async run({ changedOnly }, { db, signal, finish }) {
    const customers = await db
      .selectFrom('customers')
      .select(['id', 'name', 'region', 'version', IS_UNMATCHED.as('isUnmatched')])
      .where(changedOnly ? sql<boolean>`compared = 0` : IS_UNMATCHED)
      .execute();
    const sought = await flatMapInTurns(customers, ({ id, name, region, isUnmatched }): Sought[] =>
      isUnmatched ? [{ customerId: id, parts: partsOf(name, region), best: [] }] : [],
    );
    if (sought.length > 0) await compare(db, sought, signal);
    const offers = new Map(sought.map(({ customerId, best }) => [customerId, surest(best)]));
    await finish(async (tx) => {
      await lock(tx, 'customers');
      for (const some of inSlices(customers, 300)) {
        // One that has changed meanwhile has another job coming.
        const unchanged = await tx
          .updateTable('customers')
          .set({ compared: 1 })
          .where(
            'id',
            'in',
            some.map(({ id }) => id),
          )
          .where(
            sql`id || '-' || version`,
            'in',
            some.map(({ id, version }) => `${id}-${version}`),
          )
          .returning('id')
          .execute();
        await replaceOffers(
          tx,
          unchanged.map(({ id }) => id).filter((id) => offers.has(id)),
          offers,
        );
      }
    });
  },
};

/** Beside the very same name, those that are merely like it are noise. */
function surest(best: Sought['best']): Sought['best'] {
  const same = best.filter((found) => found.nearness === 1);
  return same.length > 0 ? same : best;
}

async function replaceOffers(tx: Db, ids: string[], offers: Map<string, Sought['best']>): Promise<void> {
  if (ids.length === 0) return;
  await tx.deleteFrom('customerMatches').where('customerId', 'in', ids).where('answered', '=', 0).execute();
  const rows = ids.flatMap((customerId) =>
    (offers.get(customerId) ?? []).map(({ companyId }): Schema['customerMatches'] => ({
      id: idFrom(customerId, companyId),
      customerId,
      companyId,
      answered: 0,
    })),
  );
  if (rows.length > 0)
    await tx
      .insertInto('customerMatches')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

async function compare(db: Db, sought: Sought[], signal: AbortSignal): Promise<void> {
  const byKey = new Map<string, Sought[]>();
  for (const each of sought) {
    for (const key of keysOf(each.parts)) {
      if (!byKey.get(key)?.push(each)) byKey.set(key, [each]);
    }
  }
  for await (const { id: companyId, name, place } of unlistedBuyers(db, signal)) {
    const parts = partsOf(name, place);
    for (const each of new Set(keysOf(parts).flatMap((key) => byKey.get(key) ?? []))) {
      const found = { companyId, nearness: nearness(each.parts, parts) };
      if (found.nearness > 0)
        each.best = [...each.best, found].sort((a, b) => b.nearness - a.nearness).slice(0, OFFERED);
    }
  }
}

async function* unlistedBuyers(
  db: Db,
  signal: AbortSignal,
): AsyncGenerator<Pick<Schema['companies'], 'id' | 'name' | 'place'>> {
  for (let after: string | undefined = ''; after !== undefined;) {
    signal.throwIfAborted();
    const buyers: Schema['companies'][] = await db
      .selectFrom('companies')
      .selectAll()
      .where('id', '>', after)
      .where(
        sql<boolean>`exists (select 1 from "noticeCompanies" where "companyId" = companies.id and role = 'buyer')
        and not exists (select 1 from "customerNames" where "companyId" = companies.id)`,
      )
      .orderBy('id')
      .limit(BUYERS_AT_ONCE)
      .execute();
    yield* inTurns(buyers);
    after = buyers.at(-1)?.id;
  }
}
