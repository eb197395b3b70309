import { descriptorOf, type FACTS } from './facts';

type Fact = keyof typeof FACTS;

/**
 * A reading's passages, each with the name by which a link points at it. A fact's passages share one name, but for an
 * itemised list, where each entry has its own.
 */
export function proofsOf<Proof extends { fact: Fact }, Rival extends Proof>(reading: {
  evidence: Proof[];
  conflicts: Rival[];
}): (Proof & { anchor: string })[] {
  const seen = new Map<Fact, number>();
  function anchorOf(fact: Fact): string {
    const entry = seen.get(fact) ?? 0;
    if (descriptorOf(fact).itemised) seen.set(fact, entry + 1);
    return proofAnchor(fact, entry);
  }
  return [
    ...reading.evidence.map((proof) => ({ ...proof, anchor: anchorOf(proof.fact) })),
    ...reading.conflicts.map((rival, at) => ({ ...rival, anchor: conflictAnchor(at) })),
  ];
}

export const proofAnchor = (fact: Fact, entry = 0): string => `proof-${fact}${entry > 0 ? `-${entry + 1}` : ''}`;

export const conflictAnchor = (position: number): string => `conflict-${position + 1}`;
