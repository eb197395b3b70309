import fc from 'fast-check';
import { companyIdOf, identify } from '@/lib/backend/reading/names';
import { bestName } from './tidy';

test.each([
  ['华信(北京)科技有限公司', '华信（北京）科技有限公司'],
  ['青岚市教育局（本级）', '青岚市教育局'],
  ['青岚市教育局本级', '青岚市教育局(本级行政)'],
  ['青岚市水利局机关', '青岚市 水利局\u200c'],
  ['青岚华信科技有限责任公司', '青岚华信科技有限公司'],
  ['青岚市少年宫（青岚市科技馆）', '青岚市少年宫'],
  ['浙江省宁波市鄞州区教育局', '鄞州区教育局'],
  ['中国共产党宁波市委员会宣传部', '中共宁波市委员会宣传部'],
  ['中国移动通信集团浙江有限公司绍兴分公司', '中国移动绍兴市分公司'],
  ['中国联合网络通信有限公司浙江省分公司', '浙江联通'],
  ['华信科技有限公司浙江省分公司', '华信科技浙江分公司'],
  ['Huaxin Co., Ltd.', 'HUAXIN CO.,LTD'],
])('%s and %s are one', (one, other) => {
  expect(companyIdOf(one, '33')).toBe(companyIdOf(other, '11'));
});

test.each([
  ['中国矿业大学（北京）', '中国矿业大学'],
  ['华信（北京）科技有限公司', '华信（上海）科技有限公司'],
  ['华信集团有限公司', '华信有限公司'],
  ['华信科技有限公司', '华信科技有限公司浙江分公司'],
  ['吉林省教育考试院', '吉林市教育考试院'],
  ['北京市朝阳区教育局', '长春市朝阳区教育局'],
  ['中国移动吉安分公司', '中国移动吉安县分公司'],
  ['中国移动绍兴分公司', '中国电信绍兴分公司'],
  ['中国移动通信集团终端有限公司浙江分公司', '中国移动浙江分公司'],
])('%s and %s are two', (one, other) => {
  expect(companyIdOf(one, null)).not.toBe(companyIdOf(other, null));
});

test.each(['人民医院', '县教育局', '第一中学', '城关镇人民政府', '朝阳区教育局', '宁波路小学', '市公安局城东分局'])(
  '%s is a different body in each place',
  (name) => {
    expect(companyIdOf(name, '110105')).not.toBe(companyIdOf(name, '220104'));
    expect(companyIdOf(name, '110105')).toBe(companyIdOf(`${name}（本级）`, '110105'));
  },
);

test.each(['青岚大学', '国家青岚管理局', '华信科技有限公司', '宁波中学', '沛县人民医院'])(
  '%s is one anywhere',
  (name) => {
    expect(companyIdOf(name, '110105')).toBe(companyIdOf(name, '220104'));
  },
);

test.each([
  ['华信科技有限公司青岚分公司', '华信科技有限公司'],
  ['青岚银行股份有限公司城东支行', '青岚银行股份有限公司'],
  ['宁波市公安局鄞州分局', '宁波市公安局'],
  ['宁波市第九医院（城东院区）', '宁波市第九医院'],
  ['中国移动绍兴分公司', '中国移动通信集团浙江有限公司'],
  ['中国电信温州分公司瓯海分局', '中国电信股份有限公司温州分公司'],
])('%s is a branch of %s', (branch, parent) => {
  expect(identify(branch, null).parent?.id).toBe(companyIdOf(parent, null));
});

test('a withheld name is no company', () => {
  expect(['某单位', '武警某部', 'XXX', null].map((name) => companyIdOf(name, '11'))).toEqual([null, null, null, null]);
});

test('the fullest spelling is shown, without its notes', () => {
  expect(bestName(['鄞州区教育局(本级行政)', '宁波市鄞州区教育局'])).toBe('宁波市鄞州区教育局');
  expect(bestName(['华信(北京)科技有限公司'])).toBe('华信（北京）科技有限公司');
});

test('any text has an identity, and its shown name has the same one', () => {
  const pieces = [
    '中国移动',
    '浙江',
    '省',
    '宁波市',
    '有限公司',
    '分公司',
    '局',
    '分局',
    '（',
    ')',
    '本级',
    ' ',
    '医院',
    'A',
    '%',
  ];
  const names = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 12 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(names, (written) => {
      const { id, name } = identify(written, '3302');
      expect(identify(name, '3302').id).toBe(id);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test.each([
  '业主单位：青岚城市更新有限公司，代建单位:青岚建设有限公司',
  '青岚城市更新有限公司（业主单位）、青岚建设有限公司',
  '青岚城市更新有限公司、青岚建设有限公司（代建单位）',
])('%s is the body that leads', (written) => {
  expect(identify(written, null)).toEqual(identify('青岚城市更新有限公司', null));
});

test('a 、 or a comma inside one name stays', () => {
  expect(identify('青岚市科学技术委员会、高新园区管理委员会', null).name).toContain('高新园区');
  expect(identify('QINGLAN CO.,LIMITED', null).name).toBe('QINGLAN CO.,LIMITED');
});

test.each([
  ['国网青岚省电力有限公司望川市供电公司', '国网青岚省电力有限公司'],
  ['青岚省烟草公司望川市公司', '青岚省烟草公司'],
])('%s stands under %s', (branch, parent) => {
  expect(identify(branch, null).parent?.id).toBe(identify(parent, null).id);
});
