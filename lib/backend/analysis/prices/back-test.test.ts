import { subjectOf } from '@/lib/backend/analysis/forecasts/subject';
import { sharesOf } from '@/lib/backend/analysis/statistics/shares';
import { likeness, pairsIn } from '@/lib/backend/reading/names/pairs';
import { summaryOf } from '@/lib/backend/reading/extract/testing/read-sample';
import { describeWithShared, readJsonLines, sharedPath } from '@/lib/backend/testing/shared';
import { nearestAwards } from './nearest';

type Row = { id: string; title: string; url?: string; text?: string; html?: string };

/** Four in five real awards lie between 76% and 99.9% of their budgets. */
const PLAIN_WIDTH = 0.999 - 0.76;

function realAwards() {
  return ['notices/ccgp', 'more-notices/province-results']
    .flatMap((file) => readJsonLines<Row>(sharedPath(`${file}.jsonl.gz`)))
    .filter(({ text, html }) => /预算|控制价|限价|估算/.test(text ?? html ?? ''))
    .flatMap((row) => {
      const { budget, awardAmount: amount, buyer, region, productLines: lines, publishedAt } = summaryOf(row);
      if (!budget || !amount) return [];
      const isSetAside = row.url?.includes('/a/') ? /\/a\/(?:14|33|42|51|53)/.test(row.url) : /^[0-4]/.test(row.id);
      const pairs = pairsIn(subjectOf(row.title, buyer, region));
      return {
        budget,
        amount,
        buyerId: buyer,
        region,
        lines,
        pairs,
        isSetAside,
        day: String(publishedAt).slice(0, 10),
      };
    });
}

describeWithShared('price ranges, from earlier awards only', () => {
  test('hold 75 to 85% of real prices, and are narrower than the range of all awards', () => {
    const awards = realAwards();
    // The ledger keeps no budget for an award that is out of all proportion to it. Such awards still count as misses.
    const usable = awards.filter(({ amount, budget }) => amount >= budget / 5 && amount <= budget * 1.5);
    const trials = awards.flatMap((award) => {
      const earlier = usable
        .filter(({ day }) => day < award.day)
        .map((each) => ({ ...each, subjectLikeness: likeness(award.pairs, each.pairs) }));
      const { low, high } = sharesOf(nearestAwards(award, earlier));
      const share = award.amount / award.budget;
      return low === null || high === null ? [] : { ...award, held: share >= low && share <= high, width: high - low };
    });
    const scoreOf = (some: typeof trials) => ({
      count: some.length,
      held: some.filter(({ held }) => held).length / some.length,
      width: some.reduce((sum, { width }) => sum + width, 0) / some.length,
    });
    const scores = { all: scoreOf(trials), setAside: scoreOf(trials.filter(({ isSetAside }) => isSetAside)) };
    if (process.env.SHOW_SCORES) process.stdout.write(`${JSON.stringify(scores)}\n`);
    expect(scores.all.count).toBeGreaterThan(600);
    for (const { held, width } of Object.values(scores)) {
      expect(Math.abs(held - 0.8)).toBeLessThanOrEqual(0.05);
      expect(width).toBeLessThan(PLAIN_WIDTH);
    }
  }, 120_000);
});
