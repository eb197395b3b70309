import fc from 'fast-check';
import { Labels, Numbering } from './numbering';
import { PackedTexts } from './packed-texts';
import { byText } from './ranks';

const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '云', '杉', '𠮷', '（'), maxLength: 6 });
const SEEDED = { seed: 23, numRuns: 200 };

test('packed texts behave as strings do, and a copy keeps what it had', () => {
  const writes = fc.array(fc.tuple(fc.nat(20), text), { maxLength: 40 });
  fc.assert(
    fc.property(writes, writes, text, (first, later, part) => {
      const write = (packed: PackedTexts, plain: string[], some: [number, string][]) => {
        for (const [number, one] of some) packed.set(number, (plain[number] = one));
        return [packed, plain] as const;
      };
      const original = write(new PackedTexts(), Array<string>(22).fill(''), first);
      const copy = write(original[0].copy(), [...original[1]], later);
      write(
        ...original,
        later.slice(0, 3).map(([number, one]) => [number + 1, `${one}云`]),
      );
      for (const [packed, plain] of [original, copy, write(copy[0].inOrder(), [...copy[1]], first.slice(0, 2))]) {
        expect(plain.map((_, at) => packed.at(at))).toEqual(plain);
        expect(plain.map((_, at) => packed.indexOf(at, part))).toEqual(plain.map((one) => one.indexOf(part)));
        expect(plain.map((_, at) => Math.sign(packed.compare(at, 3)))).toEqual(
          plain.map((one) => byText(one, plain[3])),
        );
      }
    }),
    SEEDED,
  );
});

test('a numbering gives the numbers that a map would, as it grows', () => {
  fc.assert(
    fc.property(fc.array(fc.option(text), { maxLength: 300, size: 'max' }), (texts) => {
      const [packed, plain] = [new Numbering(), new Labels()];
      expect(texts.map((one) => packed.numberOf(one))).toEqual(texts.map((one) => plain.numberOf(one)));
      expect(plain.texts.map((one) => packed.find(one ?? 'never given'))).toEqual([...plain.texts.keys()]);
      expect(packed.length).toBe(plain.length);
    }),
    SEEDED,
  );
});
