import { fromJson, type Json } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { Facts } from '@/lib/contract/facts';
import { emptyFacts } from '@/lib/domain/facts';

/** A reading's facts. One that an earlier reader did not know is empty. */
export function storedFacts(json: Json<Partial<Facts>>): Facts {
  return { ...emptyFacts(), ...fromJson(json) };
}

type Stored = { facts: Json<Partial<Facts>> } & Pick<Schema['notices'], 'amended' | 'bidDeadline' | 'documentDeadline'>;

/** A notice's facts as they hold now, after the corrections that its project has had. */
export function presentFacts({ facts, amended, bidDeadline, documentDeadline }: Stored): Facts {
  return { ...storedFacts(facts), bidDeadline, documentDeadline, ...(amended && fromJson(amended)) };
}
