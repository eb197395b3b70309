import type { Facts } from '@/lib/contract/facts';
import { mapFacts } from '@/lib/domain/facts';
import { toYuan } from '@/lib/domain/money';
import { regionPath } from '@/lib/domain/regions';
import type { StatedTime } from '@/lib/domain/time';
import { DEFAULT_PRODUCT_LINES } from '@/lib/backend/reading/product-lines/defaults';
import { classifierOf } from '@/lib/backend/reading/product-lines/classify';
import type { NoticeRecord, Reading } from './types';

/** The facts, with every sum in yuan, and what identifies the notice. */
export interface Summary extends Facts {
  id: string | null;
  title: string;
  /** Null for a document that states none. */
  publishedAt: StatedTime | null;
  province: string | null;
  city: string | null;
  county: string | null;
  ict: boolean;
  productLines: string[];
  containsIct: boolean;
}

const classify = classifierOf(DEFAULT_PRODUCT_LINES);

const yuan = (fen: unknown): number | null => (typeof fen === 'number' ? toYuan(fen) : null);

function inYuan(facts: Facts): Facts {
  return mapFacts(({ kind, sums }, fact) => {
    const value = facts[fact];
    if (!sums) return kind === 'money' ? yuan(value) : value;
    return (value as Record<string, unknown>[]).map((row) => ({
      ...row,
      ...Object.fromEntries(sums.map((sum) => [sum, yuan(row[sum])])),
    }));
  });
}

/** What `workbench extract` prints for a notice. */
export function summarize(record: NoticeRecord, { facts, text }: Reading): Summary {
  const { lines: productLines, contained } = classify({ title: record.title, text, facts });
  const path = regionPath(facts.region ?? '');
  const level = (digits: number): string | null => path.find(({ code }) => code.length === digits)?.name ?? null;
  return {
    id: record.key,
    title: record.title,
    publishedAt: record.publishedAt || null,
    province: level(2),
    city: level(4),
    county: level(6),
    ict: productLines.length > 0,
    productLines,
    containsIct: contained.length > 0,
    ...inYuan(facts),
    // The day is what the format promises; the notice's page shows the hour too.
    documentDeadline: facts.documentDeadline?.slice(0, 10) ?? null,
  };
}
