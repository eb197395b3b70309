import type { Fen } from './money';

/** The usual formula: the lowest bid over ours, times the price's points. Ours may itself be the lowest. */
export function pricePoints(points: number, ours: Fen, lowest: Fen): number {
  return Math.round(points * Math.min(1, lowest / ours) * 100) / 100;
}

export function formatShare(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
