import { idFrom } from '@/lib/backend/platform/core/ids';
import {
  classifierOf,
  type Classifiable,
  type Classification,
  type Classifier,
} from '@/lib/backend/reading/product-lines/classify';
import type { ProductLineRule } from '@/lib/backend/reading/product-lines/defaults';

/** An administrator may change the words between the reading of a notice and its storing. */
export interface ForeseenLines {
  rulesId: string;
  classification: Classification;
}

declare module '@/lib/backend/records/notices/derivation' {
  interface Foreseen {
    lines: ForeseenLines;
  }
}

let last: { rulesId: string; classify: Classifier } | undefined;

/** Classifies by these rules, unless that has been done already. */
export function linesBy(rules: ProductLineRule[]): (notice: Classifiable, foreseen?: ForeseenLines) => ForeseenLines {
  const rulesId = idFrom(JSON.stringify(rules));
  return (notice, foreseen) => {
    if (foreseen?.rulesId === rulesId) return foreseen;
    if (last?.rulesId !== rulesId) last = { rulesId, classify: classifierOf(rules) };
    return { rulesId, classification: last.classify(notice) };
  };
}
