import { ALIKE } from '@/lib/backend/analysis/forecasts/outlook/topic';
import type { Likeness } from '@/lib/contract/decision';
import type { Fen } from '@/lib/domain/money';

/** A price is told from this many awards: fewer give a range that jumps about, more one that says little. */
const NEAREST = 40;
const SUBJECT_WEIGHT = 3;

export interface Purchase {
  buyerId: string | null;
  region: string | null;
  lines: string[];
  budget: Fen | null;
}

export interface Compared extends Purchase {
  budget: Fen;
  /** From 0 to 1: how like its subject is. */
  subjectLikeness: number;
}

/** The awards most like a call, by subject, buyer, product line, place and size, the nearest first. */
export function nearestAwards<Award extends Compared>(
  call: Purchase,
  awards: Award[],
  most = NEAREST,
): (Award & { alike: Likeness[] })[] {
  const shares = (award: Award, digits: number): boolean =>
    (call.region?.length ?? 0) >= digits && award.region?.slice(0, digits) === call.region?.slice(0, digits);
  return awards
    .map((award) => {
      const tenfolds = call.budget ? Math.abs(Math.log10(award.budget / call.budget)) : 0;
      const is: Record<Likeness, boolean> = {
        subject: award.subjectLikeness >= ALIKE,
        buyer: call.buyerId !== null && award.buyerId === call.buyerId,
        line: award.lines.some((line) => call.lines.includes(line)),
        place: shares(award, 2),
        size: Boolean(call.budget) && tenfolds <= Math.log10(2),
      };
      const ways = Number(is.buyer) + Number(is.line) + Number(is.place) + Number(shares(award, 4));
      return { score: SUBJECT_WEIGHT * award.subjectLikeness + ways - tenfolds, award, is };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, most)
    .map(({ award, is }) =>
      Object.assign({}, award, { alike: (Object.keys(is) as Likeness[]).filter((way) => is[way]) }),
    );
}
