import { fromJson, type Json } from '@/lib/backend/platform/core/json';
import type { Facts } from '@/lib/contract/facts';
import { emptyFacts } from '@/lib/domain/facts';

/** A reading's facts. One that an earlier reader did not know is empty. */
export function storedFacts(json: Json<Partial<Facts>>): Facts {
  return { ...emptyFacts(), ...fromJson(json) };
}
