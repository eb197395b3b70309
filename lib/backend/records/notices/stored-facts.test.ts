import { toJson } from '@/lib/backend/platform/core/json';
import { facts, type Facts } from '@/lib/contract/facts';
import { storedFacts } from './stored-facts';

test('a reading from before a fact existed opens with that fact empty', () => {
  const opened = storedFacts(toJson<Partial<Facts>>({ budget: 5000000, winners: ['云杉科技有限公司'] }));
  expect(facts.parse(opened)).toMatchObject({ budget: 5000000, winners: ['云杉科技有限公司'], bond: null, lots: [] });
});
