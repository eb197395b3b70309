import { summaryOf } from '@/lib/backend/reading/extract/testing/read-sample';
import { describeWithShared, readJsonLines, sharedPath } from '@/lib/backend/testing/shared';

type Label = { id: string; title: string; publishedAt: string; drawn: string; productLines: string[] };

/** The scores in docs/ict.md, as precision and recall. Raise them together. */
const FLOORS = {
  uniform: { ict: [93.1, 93.9], lines: [83.6, 85.6] },
  'technical words': { ict: [96.1, 94.2], lines: [82.6, 81.6] },
};

describeWithShared('on the titles that are set aside', () => {
  // Only totals are compared, so that a failure never shows one of them.
  test.each(Object.entries(FLOORS))('no score drops among those drawn: %s', (drawn, floors) => {
    const answers = readJsonLines<Label>(sharedPath('labels/ict.jsonl'))
      .filter((label) => /^[0-4]/.test(label.id) && label.drawn === drawn)
      .map(({ title, publishedAt, productLines }) => [productLines, summaryOf({ title, publishedAt }).productLines]);
    const views = { ict: (lines: string[]) => lines.slice(0, 1).map(() => 'ict'), lines: (lines: string[]) => lines };
    const dropped = Object.entries(views).flatMap(([name, view]) => {
      const pairs = answers.map((pair) => pair.map(view) as [string[], string[]]);
      const [stated, given] = [pairs.flatMap(([own]) => own).length, pairs.flatMap(([, own]) => own).length];
      const right = pairs.flatMap(([expected, found]) => expected.filter((line) => found.includes(line))).length;
      const scores = [given, stated].map((whole) => Math.round((1000 * right) / whole) / 10);
      const floor = floors[name as keyof typeof views];
      return scores.some((score, at) => score < floor[at]!)
        ? { name, scores, right, given, stated, of: pairs.length }
        : [];
    });
    expect(dropped).toEqual([]);
  });
});
