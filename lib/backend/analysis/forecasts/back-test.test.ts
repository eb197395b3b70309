import { describeWithShared } from '@/lib/backend/testing/shared';
import { recurringDrafts } from './recurring';
import { backTest, cityPurchases, isHeldOut, RULES } from './testing/back-test';

describeWithShared("yearly forecasts on one city's five years", () => {
  let city: Awaited<ReturnType<typeof cityPurchases>>;
  beforeAll(async () => void (city = await cityPurchases()), 60_000);

  test('more than 29% of at least 100 hit', async () => {
    const all = [...city.values()];
    const heldOut = [...city].flatMap(([buyerId, purchases]) => (isHeldOut(buyerId) ? [purchases] : []));
    const lastDay = all.flat().reduce((last, { day }) => (day > last ? day : last), '');
    if (process.env.SHOW_SCORES) {
      for (const [name, rule] of Object.entries(RULES)) {
        const scores = {
          all: await backTest(all, lastDay, rule),
          heldOut: await backTest(heldOut, lastDay, rule),
          sameWords: await backTest(all, lastDay, rule, 1),
        };
        process.stdout.write(`${name} ${JSON.stringify(scores)}\n`);
      }
    }
    const { forecasts, rate } = await backTest(all, lastDay, RULES.workbench);
    expect(forecasts).toBeGreaterThanOrEqual(100);
    expect(rate).toBeGreaterThan(0.29);
  });

  test.each(['2023-06-30', '2024-12-31'])('those made by %s are the same without the later notices', async (day) => {
    const madeFrom = async (lastDay: string) =>
      (
        await Promise.all(
          [...city.values()].map((purchases) =>
            recurringDrafts(purchases.filter((purchase) => purchase.day <= lastDay)),
          ),
        )
      )
        .flat()
        .filter(({ notice }) => notice.publishedAt <= day)
        .map(({ notice, window, grounds }) => [notice.id, window, grounds]);
    expect((await madeFrom(day)).length).toBeGreaterThan(10);
    expect(await madeFrom(day)).toEqual(await madeFrom('9999'));
  });
});
