import { hash } from 'node:crypto';
import type { Clues } from '@/lib/backend/records/linking/clues';

/** Two notices can be related only if they share one of these. The sample's are apart from the real ones. */
export function keysOf({ sample, number, names, plans }: Clues): string[] {
  const keys = [...(number ? [`#${number}`] : []), ...names, ...plans];
  return [...new Set(keys)].map((key) => (sample ? `~${key}` : key));
}

/** A key as the index holds it. A collision only brings up a notice that is then found to be unrelated. */
export function hashKey(key: string): number {
  return parseInt(hash('md5', key).slice(0, 12), 16);
}
