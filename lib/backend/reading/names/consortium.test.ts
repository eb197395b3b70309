import fc from 'fast-check';
import { firmsIn } from './consortium';

const [LEADER, MEMBER] = ['云杉建设有限公司', '白鹭（青岚）设计有限公司'];

test.each([
  `${LEADER}和${MEMBER}`,
  `${LEADER}（联合体成员：${MEMBER}）`,
  `${LEADER}（联合体单位${MEMBER}`,
  `联合体牵头人${LEADER}（成员${MEMBER}`,
  `牵头人：${LEADER}，成员：${MEMBER}`,
  `${LEADER}（联合体牵头人）/${MEMBER}`,
  `${LEADER}与${MEMBER}联合体`,
])('%s is two firms', (written) => expect(firmsIn(written)).toEqual([LEADER, MEMBER]));

test.each([
  MEMBER,
  '云杉通信有限公司和县分公司',
  '云杉集团（青岚）有限公司',
  '云杉集团和美建设有限公司',
  '云杉有限公司（原白鹭有限公司）',
])('%s is one', (written) => expect(firmsIn(written)).toEqual([written]));

test('any text gives at least one name', () => {
  const pieces = fc.array(fc.constantFrom(LEADER, '联合体', '（', '）', '、', '和', '成员', ' '), { maxLength: 12 });
  fc.assert(
    fc.property(pieces, (some) => firmsIn(some.join('')).length > 0),
    { seed: 1 },
  );
});
