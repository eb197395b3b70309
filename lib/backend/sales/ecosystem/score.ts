import { SCORE_PARTS, type ScorePart } from '@/lib/domain/ecosystem';
import type { Evidence } from './evidence';

/** `half` is the number of lots that earns half of a part's points. Each further lot earns less than the one before. */
const RULES: Record<ScorePart, { weight: number; half: number }> = {
  product: { weight: 30, half: 2 },
  region: { weight: 35, half: 1 },
  customer: { weight: 25, half: 1 },
  recent: { weight: 10, half: 1 },
};

export interface Scale {
  part: ScorePart;
  most: number;
  half: number;
}

/** The parts that were asked about share the 100 points. */
export function scalesFor(evidence: Evidence): Scale[] {
  const parts = SCORE_PARTS.filter((part) => evidence[part]);
  const total = parts.reduce((sum, part) => sum + RULES[part].weight, 0);
  return parts.map((part) => ({ part, half: RULES[part].half, most: Math.round((100 * RULES[part].weight) / total) }));
}

export const pointsFor = ({ most, half }: Scale, lots: number): number => Math.floor((most * lots) / (lots + half));
