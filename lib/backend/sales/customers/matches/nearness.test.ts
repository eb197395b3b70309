import fc from 'fast-check';
import { keysOf, nearness, partsOf } from './nearness';

function isNear(listed: string, buyer: string, region: string | null = null) {
  const [a, b] = [partsOf(listed, region), partsOf(buyer, null)];
  return keysOf(a).some((key) => keysOf(b).includes(key)) && nearness(a, b) > 0;
}

test.each([
  ['北仑人民医院', '宁波市北仑区人民医院'],
  ['宁波市教育局', '宁波市教育体育局'],
  ['宁波市第1医院', '宁波市第一医院'],
  ['云砚港务集团', '云砚港务集团有限公司'],
  ['云砚港务投质集团', '云砚港务投资集团'],
  ['宁波市第一人民医院', '宁波市第一医院'],
  ['云砚港务', '宁波云砚港务有限公司'],
])('%s may be %s', (listed, buyer) => expect(isNear(listed, buyer)).toBe(true));

test.each([
  ['宁波市第一医院', '宁波市第二医院'],
  ['宁波市教育局', '宁波市北仑区教育局'],
  ['宁波市教育局', '绍兴市教育局'],
  ['宁波市教育局', '宁波市体育局'],
])('%s is not %s', (listed, buyer) => expect(isNear(listed, buyer)).toBe(false));

test('a region places a name that has none', () => {
  expect(['330206', '330212'].map((region) => isNear('人民医院', '宁波市北仑区人民医院', region))).toEqual([
    true,
    false,
  ]);
});

test('nearness is a share, and the same both ways', () => {
  const name = fc.string({
    unit: fc.constantFrom('宁波市', '北仑', '第一', '医', '院', '局', '公司', '(', '2', '𠀀'),
    maxLength: 6,
  });
  fc.assert(
    fc.property(name, name, (first, second) => {
      const [a, b] = [partsOf(first, null), partsOf(second, null)];
      return nearness(a, b) === nearness(b, a) && nearness(a, b) >= 0 && nearness(a, b) <= 1;
    }),
    { seed: 1 },
  );
});
