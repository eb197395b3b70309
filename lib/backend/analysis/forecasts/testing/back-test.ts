import { companyIdOf } from '@/lib/backend/reading/names';
import { readNotice } from '@/lib/backend/reading/extract/read';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { readJsonLines, sharedPath } from '@/lib/backend/testing/real-data';
import { addDays } from '@/lib/domain/days';
import { purchasesIn, type BuyerNotice, type Purchase } from '../purchases';
import { isAYearOn, turnsOf, willRecur, type Turn } from '../recurring';

const WINDOW_END_DAYS = 365 + 90;

export const RULES = {
  'same as last year': () => true,
  'two years running': ({ years }: Turn) => years >= 2,
  workbench: willRecur,
};

/** One city's five years of calls, by buyer, each buyer's in order of publication. */
export async function cityPurchases(): Promise<Map<string, Purchase[]>> {
  const byBuyer = new Map<string, BuyerNotice[]>();
  const records = readJsonLines<NoticeRow>(sharedPath('notices', 'jixi.jsonl.gz'))
    .flatMap((row) => {
      const parsed = parseRecord(row);
      return 'record' in parsed ? parsed.record : [];
    })
    .sort((a, b) => a.publishedAt.localeCompare(b.publishedAt));
  for (const [sortKey, record] of records.entries()) {
    const { type, buyer, region, industry, budget } = readNotice(record).facts;
    if (!buyer) continue;
    const [id, buyerId] = [String(sortKey), companyIdOf(buyer, region)];
    const notice = { ...record, id, sortKey, projectId: id, type, buyer, region, industry, budget, sample: 0 as const };
    byBuyer.set(buyerId, [...(byBuyer.get(buyerId) ?? []), notice]);
  }
  return new Map(
    await Promise.all([...byBuyer].map(async ([id, notices]) => [id, await purchasesIn(notices)] as const)),
  );
}

/** The rules were chosen by looking at half of the buyers. This tells the other half. */
export const isHeldOut = (buyerId: string): boolean => Buffer.from(buyerId).reduce((sum, code) => sum + code) % 2 === 1;

/** Scores the forecasts whose whole window lies before `lastDay`. */
export async function backTest(
  buyers: Purchase[][],
  lastDay: string,
  rule: (turn: Turn) => boolean,
  leastLikeness?: number,
) {
  const made = (await Promise.all(buyers.map((purchases) => turnsOf(purchases, leastLikeness))))
    .flat()
    .filter((turn) => rule(turn) && addDays(turn.purchase.day, WINDOW_END_DAYS) <= lastDay);
  const hits = made.filter(({ purchase, next }) => next && isAYearOn(purchase, next)).length;
  return { forecasts: made.length, hits, rate: hits / made.length };
}
