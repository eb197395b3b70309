import { LONGEST_PATH, reversed } from '@/lib/domain/ties';
import type { SummedTie } from './ties';

/** The best chain from one side to each company of its outermost ring. */
type Ring = Map<string, SummedTie[]>;

const weakest = (chain: SummedTie[]): number => Math.min(...chain.map(({ amount }) => amount ?? 0));

const turned = (tie: SummedTie): SummedTie => ({ ...reversed(tie), ownId: tie.otherId, otherId: tie.ownId });

/**
 * The chain of fewest ties between two sets that share no company, and of those the one whose weakest tie is worth
 * the most. It searches from both ends, always widening the smaller ring.
 */
export async function shortestChain(
  starts: string[],
  ends: string[],
  tiesOf: (ids: string[]) => Promise<SummedTie[]>,
): Promise<SummedTie[] | null> {
  const sideOf = (ids: string[]): { ring: Ring; seen: Set<string> } => ({
    ring: new Map(ids.map((id) => [id, []])),
    seen: new Set(ids),
  });
  const [near, far] = [sideOf(starts), sideOf(ends)];
  for (let length = 1; length <= LONGEST_PATH; length++) {
    const side = near.ring.size <= far.ring.size ? near : far;
    const next: Ring = new Map();
    for (const tie of await tiesOf([...side.ring.keys()])) {
      if (side.seen.has(tie.otherId)) continue;
      const [chain, known] = [[...(side.ring.get(tie.ownId) ?? []), tie], next.get(tie.otherId)];
      if (!known || weakest(chain) > weakest(known)) next.set(tie.otherId, chain);
    }
    if (next.size === 0) return null;
    side.ring = next;
    for (const id of next.keys()) side.seen.add(id);

    const whole = [...near.ring].flatMap(([id, chain]) => {
      const rest = far.ring.get(id);
      return rest ? [[...chain, ...rest.map(turned).reverse()]] : [];
    });
    if (whole.length > 0) return whole.reduce((best, chain) => (weakest(chain) > weakest(best) ? chain : best));
  }
  return null;
}
