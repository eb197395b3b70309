import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { credentialOf, plain } from '@/lib/backend/reading/credentials/name';
import { restartSweep } from '@/lib/backend/records/sweeps/control';
import type { HoldingFields } from '@/lib/contract/holdings';
import { MOST_HOLDINGS } from '@/lib/domain/holdings';
import { fromWan } from '@/lib/domain/money';
import type { Instant } from '@/lib/domain/time';
import { lackedWords, selectHoldings, type HoldingRow } from './record';
import { shortfallSweep } from './shortfalls';
import { mayAccess } from '@/lib/backend/access/actor';
import type { ActorContext } from '@/lib/backend/access/handler';

type Entry = Omit<HoldingRow, 'id'>;

/** Every change has the recent calls judged again. */
export function changeRecord<Result>(
  { db, now }: { db: Db; now: Instant },
  work: (tx: Db) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    await restartSweep(tx, shortfallSweep, now);
    await lock(tx, 'holdings');
    return work(tx);
  });
}

/** Keeps of the fields those that the kind has. */
export function entryOf({ kind, name, grade, count, expiresOn, buyer, amount, signedOn }: HoldingFields): Entry {
  const [isHeld, isContract] = [kind === 'licence' || kind === 'staff', kind === 'contract'];
  if (isHeld && grade && !credentialOf(name + grade).grade)
    throw new Failure('badInput', { key: 'holdings.errors.grade', values: { grade } }, 'grade');
  return {
    ...{ kind, name, sample: 0 },
    grade: (isHeld && grade) || null,
    count: kind === 'staff' ? (count ?? 1) : null,
    expiresOn: (isHeld && expiresOn) || null,
    buyer: (isContract && buyer) || null,
    amount: isContract && amount ? fromWan(amount) : null,
    signedOn: (isContract && signedOn) || null,
  };
}

/** Staff differ by grade and expiry, and contracts by buyer and day. A licence that is given again was renewed. */
export function identityOf({ kind, name, grade, expiresOn, buyer, signedOn }: Entry): string {
  return plain([kind, name, ...(kind === 'staff' ? [grade, expiresOn] : [buyer, signedOn])].join('|'));
}

/** Adds the entries, or replaces those that the record has. It gives how many were new. */
export async function saveEntries(tx: Db, entries: Entry[]): Promise<number> {
  const rows = (await selectHoldings(tx)).filter(({ sample }) => sample === 0);
  const ids = new Map(rows.map((row) => [identityOf(row), row.id]));
  const added = entries.filter((entry) => !ids.has(identityOf(entry))).length;
  if (added > 0 && rows.length + added > MOST_HOLDINGS)
    throw new Failure('badInput', { key: 'holdings.errors.tooMany', values: { limit: MOST_HOLDINGS } });
  for (const entry of entries) {
    await tx
      .insertInto('holdings')
      .values({ ...entry, id: ids.get(identityOf(entry)) ?? newId() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(entry))
      .execute();
  }
  return added;
}

/** Words that come with a user's fit profile go into the company record, if the user may change that. */
export async function addLackedWords(context: ActorContext, words: string[]): Promise<void> {
  const known = await lackedWords(context.db);
  const added = words.filter((word) => !known.includes(word));
  if (added.length === 0) return;
  if (!mayAccess(context.actor, 'holding:edit'))
    throw new Failure('forbidden', { key: 'holdings.errors.managersOnly' }, 'lacks');
  await changeRecord(context, (tx) =>
    saveEntries(
      tx,
      added.map((name) => entryOf({ kind: 'lack', name })),
    ),
  );
}
