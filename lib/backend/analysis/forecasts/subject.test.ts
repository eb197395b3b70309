import fc from 'fast-check';
import { daysOfMonth } from '@/lib/domain/days';
import { isStandingNeed } from './needs';
import { likeness, pairsIn } from '@/lib/backend/reading/names/pairs';
import { purchaseName, subjectOf } from './subject';
import { SAME_SUBJECT, SubjectIndex } from './subject-index';

const BUYER = '宁波市公安局江北分局';

test.each([
  [`${BUYER}2025年度视频专线租赁服务项目（二次）竞争性磋商公告`, '视频专线租赁服务项目'],
  [`${BUYER}2026-2027年视频专线租赁采购项目-询比（比选）公告`, '视频专线租赁采购项目'],
  ['视频专线租赁项目采购预公告', '视频专线租赁项目'],
])('%s is a purchase of 视频专线租赁', (title, name) => {
  expect(subjectOf(title, BUYER, '330205')).toBe('视频专线租赁');
  expect(purchaseName(title, BUYER)).toBe(name);
});

test.each([
  ['医疗设备维保', true],
  ['政务云资源租赁', true],
  ['供暖管网改造工程', false],
  ['轨道运营分公司线缆', false],
])('%s is a standing need: %s', (subject, expected) => expect(isStandingNeed(subject)).toBe(expected));

test('a month ends on its own last day', () => {
  expect(['2024-02', '2026-02', '2026-12'].map((month) => daysOfMonth(month).endDate)).toEqual([
    '2024-02-29',
    '2026-02-28',
    '2026-12-31',
  ]);
});

test('any title gives a subject that can be stored', () => {
  const holds = (title: string, buyer: string) =>
    subjectOf(title, buyer, '33').isWellFormed() && purchaseName(title, buyer).length <= title.length;
  fc.assert(fc.property(fc.string({ unit: 'grapheme' }), fc.string(), holds), { seed: 1 });
});

test('the index finds just what comparing each with each does', () => {
  const subject = fc.string({ unit: fc.constantFrom(...'专线租用'), minLength: 2, maxLength: 9 });
  const property = fc.property(fc.array(subject, { minLength: 30, maxLength: 60 }), subject, (subjects, wanted) => {
    const found = new SubjectIndex(subjects.map((each) => ({ subject: each }))).find(wanted);
    const alike = subjects.filter((each) => likeness(pairsIn(each), pairsIn(wanted)) >= SAME_SUBJECT);
    expect(found.map((item) => item.subject).sort()).toEqual(alike.sort());
  });
  fc.assert(property, { seed: 1 });
});

test('among thousands of near-identical subjects a search compares few, and still finds the closest', () => {
  const index = new SubjectIndex(Array.from({ length: 5000 }, (_, at) => ({ subject: `${at}号教学楼网络设备维保` })));
  expect(index.find('17号教学楼网络设备维保')[0]).toEqual({ subject: '17号教学楼网络设备维保' });
  const found = index.find('新1234号教学楼网络设备维保');
  expect(found[0]).toEqual({ subject: '1234号教学楼网络设备维保' });
  expect(found.length).toBeLessThan(400);
});
