import { hash } from 'node:crypto';
import { Recent } from '@/lib/backend/platform/core/recent';
import type { Clues } from '@/lib/backend/records/linking/clues';
import { TYPE } from '@/lib/domain/notice-types';

const MOST_DEALS = 5;

/** Two notices can be related only if they share one of these. The sample's are apart from the real ones. */
export function keysOf(clues: Clues): string[] {
  const { sample, number, stem, names, plans } = clues;
  const keys = new Set<string>();
  if (number) keys.add(`#${number}`);
  if (stem) keys.add(`#${stem}`);
  for (const list of [names, plans, dealsOf(clues)]) for (const key of list) keys.add(key);
  return sample ? [...keys].map((key) => `~${key}`) : [...keys];
}

/** A winner and its sum find a result's twin under another name. A mall sells one thing at one price to many. */
function dealsOf({ wins, type, heading }: Clues): string[] {
  if (wins.length === 0) return [];
  const scope = type === TYPE.mall ? heading : '';
  const deals = wins.flatMap(({ winnerId, amount }) => (winnerId && amount ? `$${scope}${winnerId}:${amount}` : []));
  return deals.sort().slice(0, MOST_DEALS);
}

/** A transaction asks about each of its keys four times. */
const hashes = new Recent<number>(4000);

/** A key as the index holds it. A collision only brings up a notice that is then found to be unrelated. */
export function hashKey(key: string): number {
  return hashes.get(key) ?? hashes.set(key, Number(`0x${hash('md5', key).slice(0, 12)}`));
}
