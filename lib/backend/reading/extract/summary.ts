import type { Facts } from '@/lib/contract/facts';
import { type Fen, toYuan } from '@/lib/domain/money';
import { regionPath } from '@/lib/domain/regions';
import type { StatedTime } from '@/lib/domain/time';
import { DEFAULT_PRODUCT_LINES } from '@/lib/backend/reading/product-lines/defaults';
import { matchProductLines } from '@/lib/backend/reading/product-lines/words';
import type { NoticeRecord, Reading } from './types';

/** The facts, with every sum in yuan, and what identifies the notice. */
export interface Summary extends Facts {
  id: string | null;
  title: string;
  publishedAt: StatedTime;
  province: string | null;
  city: string | null;
  county: string | null;
  ict: boolean;
  productLines: string[];
}

const yuan = (fen: Fen | null): number | null => (fen === null ? null : toYuan(fen));

/** What `workbench extract` prints for a notice. */
export function summarize(record: NoticeRecord, { facts, text }: Reading): Summary {
  const productLines = matchProductLines(DEFAULT_PRODUCT_LINES, { title: record.title, text, facts });
  const path = regionPath(facts.region ?? '');
  const level = (digits: number): string | null => path.find(({ code }) => code.length === digits)?.name ?? null;
  return {
    id: record.key,
    title: record.title,
    publishedAt: record.publishedAt,
    province: level(2),
    city: level(4),
    county: level(6),
    ict: productLines.length > 0,
    productLines,
    ...facts,
    budget: yuan(facts.budget),
    awardAmount: yuan(facts.awardAmount),
    bond: yuan(facts.bond),
    // The day is what the format promises; the notice's page shows the hour too.
    documentDeadline: facts.documentDeadline?.slice(0, 10) ?? null,
    lots: facts.lots.map((lot) => ({ ...lot, budget: yuan(lot.budget), amount: yuan(lot.amount) })),
    bidders: facts.bidders.map((bidder) => ({ ...bidder, amount: yuan(bidder.amount) })),
    items: facts.items.map((item) => ({ ...item, budget: yuan(item.budget) })),
  };
}
