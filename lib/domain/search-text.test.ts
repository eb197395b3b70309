import { findHits } from './search-text';

test.each([
  ['建设５Ｇ专网', ['5g'], ['５Ｇ']],
  ['三级等 保测评', ['等保'], ['等 保']],
  ['等保\n测评', ['等保', '测评'], ['等保', '测评']],
  ['等保测评', ['等保', '保测'], ['等保测']],
  ['𠀀机房80㎡改造', ['80m', '改造'], ['80㎡改造']],
])('%j is marked as it is written', (text, words, marked) => {
  expect(findHits(text, words).map((span) => text.slice(...span))).toEqual(marked);
});
