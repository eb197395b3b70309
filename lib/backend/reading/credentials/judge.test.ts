import fc from 'fast-check';
import { judgeCondition, type Held } from './judge';
import { credentialOf } from './name';

const held = (name: string, more: Partial<Held> = {}): Held => ({
  ...credentialOf(name),
  name,
  isLacked: false,
  count: null,
  expiresOn: null,
  ...more,
});

const RECORD = [
  held('电子与智能化工程专业承包 二级'),
  held('通信工程施工总承包 一级'),
  held('安全生产许可证'),
  held('增值电信业务经营许可证', { expiresOn: '2026-03-01' }),
  held('ISO27001'),
  held('CMMI 3级'),
  held('机电工程建造师 一级', { count: 2 }),
  held('涉密', { isLacked: true }),
];

test.each([
  ['投标人须具备建设行政主管部门颁发的电子与智能化工程专业承包贰级及以上资质', 'met'],
  ['具有通信工程施工总承包三级（含三级）以上资质，并具有有效的《安全生产许可证》（提供复印件）', 'met'],
  ['具有合法有效的企业营业执照及有效的安全生产许可证', 'met'],
  ['通过信息安全管理体系认证', 'met'],
  ['通过ISO/IEC 27001:2022认证', 'met'],
  ['具有CMMI2级及以上认证', 'met'],
  ['具有CMMI5级认证', 'unmet'],
  ['具有电子与智能化工程专业承包一级资质', 'unmet'],
  ['具有增值电信业务经营许可证', 'unmet'],
  ['具有涉密信息系统集成乙级资质', 'unmet'],
  ['具有安全生产许可证和涉密信息系统集成资质', 'unmet'],
  ['项目经理须具有机电工程专业二级及以上注册建造师执业资格', 'met'],
  ['配备3名机电工程一级建造师', 'unmet'],
  // Alternatives
  ['具有涉密信息系统集成资质或通信工程施工总承包二级及以上资质', 'met'],
  ['以下之一：建筑工程施工总承包一级；电子与智能化工程专业承包二级', 'met'],
  ['以下之一：电子与智能化工程专业承包一级', 'check'],
  ['具有涉密信息系统集成资质或测绘乙级资质', 'check'],
  ['具有测绘乙级资质和涉密集成资质或通信工程施工总承包二级资质', 'check'],
  // What the record does not settle
  ['具有基础电信业务经营许可证', 'check'],
  ['项目经理须具有市政公用工程专业一级注册建造师执业资格', 'check'],
  ['具有安全生产许可证，且许可范围涵盖危险化学品', 'check'],
  ['具有安全生产许可证，近三年具有类似项目业绩', 'check'],
  ['所投产品的制造商须具有安全生产许可证', 'check'],
  ['标段2的投标人须具有电子与智能化工程专业承包一级资质', 'check'],
  ['具有测绘甲级资质并具有安全生产许可证', 'check'],
  ['投标人须成立满5年', 'check'],
])('%s is %s', (condition, verdict) => {
  expect(judgeCondition(condition, RECORD, '2026-03-20').verdict).toBe(verdict);
});

test('with an empty record nothing is ever met or unmet', () => {
  const words = [
    '具有',
    '或',
    '和',
    '、',
    '，',
    '（',
    '）',
    '一级',
    '资质',
    '营业执照',
    '安全生产许可证',
    '2名',
    '以下之一：',
    '；',
  ];
  const property = fc.property(fc.array(fc.constantFrom(...words), { maxLength: 25 }), (parts) => {
    expect(judgeCondition(parts.join(''), [], '2026-03-20').verdict).toBe('check');
  });
  fc.assert(property, { seed: 19, numRuns: 300 });
});
