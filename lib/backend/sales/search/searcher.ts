import type { Occasion, Registry } from '@/lib/backend/platform/services';
import { remembered, type Plain } from '@/lib/backend/platform/store/memory';
import type { Db } from '@/lib/backend/platform/store/schema';
import { alikeInMinute, type Instant } from '@/lib/domain/time';
import { hiddenNotices } from './marks';

/** Who is searching, and when. */
export interface Searcher extends Occasion {
  db: Db;
  userId: string;
  /** What `hiddenBy` gives, where that is known already. */
  hidden?: string[];
}

export function searcherOf({ db, actor, now, registry }: Occasion & { db: Db; actor: { userId: string } }): Searcher {
  return { db, userId: actor.userId, now, registry };
}

/** The notices that the user has hidden, the latest first. */
export async function hiddenBy({ db, userId, hidden }: Searcher): Promise<string[]> {
  return hidden ?? hiddenNotices(db, userId);
}

/**
 * Remembers what `load` gives a user in one minute. Their hidden notices are part of the key and not read inside,
 * since anybody who opens a notice changes the table of marks.
 */
export function rememberedBySearcher<Args extends unknown[], Value>(
  load: (searcher: Searcher, ...args: Args) => Promise<Value>,
): (searcher: Searcher, ...args: Args & Plain<Args>) => Promise<Value> {
  type Recall = (db: Db, userId: string, now: Instant, hidden: string[], args: unknown[]) => Promise<Value>;
  const byRegistry = new WeakMap<Registry, Recall>();
  return async (searcher, ...given) => {
    const { registry } = searcher;
    const recall: Recall =
      byRegistry.get(registry) ??
      (remembered((db, userId: string, now: Instant, hidden: string[], args: unknown[]) =>
        load({ db, userId, now, registry, hidden }, ...(args as Args)),
      ) as Recall);
    byRegistry.set(registry, recall);
    return recall(searcher.db, searcher.userId, alikeInMinute(searcher.now), await hiddenBy(searcher), given);
  };
}
