import fc from 'fast-check';
import { LONGEST_PATH } from '@/lib/domain/ties';
import { shortestChain } from './shortest-chain';
import type { SummedTie } from './ties';

const company = fc.nat(11).map(String);

test('the chain is as short, and its weakest tie as strong, as trying every chain gives', async () => {
  const networks = fc.array(fc.tuple(company, company, fc.nat(50)), { minLength: 8, maxLength: 18 });
  const property = fc.asyncProperty(networks, async (edges) => {
    const ties = edges.flatMap(([a, b, amount]) => [
      { ownId: a, otherId: b, amount, kind: 'customer' },
      { ownId: b, otherId: a, amount, kind: 'supplier' },
    ]) as SummedTie[];
    const chains = (seen: string[]): SummedTie[][] =>
      seen.at(-1) === '1'
        ? [[]]
        : ties
            .filter(
              ({ ownId, otherId }) => ownId === seen.at(-1) && !seen.includes(otherId) && seen.length <= LONGEST_PATH,
            )
            .flatMap((tie) => chains([...seen, tie.otherId]).map((rest) => [tie, ...rest]));
    const weakest = (chain: SummedTie[]) => Math.min(...chain.map(({ amount }) => amount!));
    const all = chains(['0']).sort((a, b) => a.length - b.length || weakest(b) - weakest(a));

    const found = await shortestChain(['0'], ['1'], async (ids) => ties.filter(({ ownId }) => ids.includes(ownId)));
    expect(found && [found.length, weakest(found)]).toEqual(all[0] ? [all[0].length, weakest(all[0])] : null);
    if (found) expect(all).toContainEqual(found);
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});
