import { readNotice } from '@/lib/backend/reading/extract/read';
import { incoming } from '@/lib/backend/testing/workbench';
import { DAY, formatMinute, startOf } from '@/lib/domain/time';
import { generateSample } from './generate';

describe('the invented notices', () => {
  const now = startOf('2026-05-10 09:00')!;
  const notices = generateSample(now);

  it('are about 2,000, over three years up to now, and the same each time', () => {
    const times = notices.map(({ row }) => row.publishedAt);
    expect(Math.abs(notices.length - 2000)).toBeLessThan(150);
    expect(times[0]! <= formatMinute(now) && times[0]! > formatMinute(now - 2 * DAY)).toBe(true);
    expect(Math.round((now - startOf(times.at(-1)!)!) / DAY / 100)).toBe(11);
    expect(generateSample(now).map(({ row }) => row)).toEqual(notices.map(({ row }) => row));
  });

  it('are read as they were meant', () => {
    const types = { intention: [601], tender: [201, 202, 203, 204], correction: [501], failure: [303] };
    const results = { candidates: [301], award: [302], contract: [800] };
    const read = notices.slice(0, 300).map((notice) => ({ ...notice, ...readNotice(incoming(notice.row).record) }));
    for (const { step, purchase, facts } of read) {
      expect({ ...types, ...results }[step]).toContain(facts.type);
      expect(facts.buyer).toBe(purchase.buyer.name);
      if (step === 'tender') expect(facts).toMatchObject({ budget: purchase.budget, projectNo: purchase.number });
      if (step in results) expect(purchase.lots.map(({ won }) => won.supplier.name)).toContain(facts.winners[0]);
    }
    expect(read.filter(({ facts }) => (facts.bidDeadline ?? '') > formatMinute(now)).length).toBeGreaterThan(10);
  });

  it('hold consortia, each read as its leader with a member', () => {
    const joint = notices.filter(({ row }) => row.html?.includes('联合体成员')).slice(0, 12);
    expect(new Set(joint.map(({ step }) => step))).toEqual(new Set(['candidates', 'award']));
    for (const { row, purchase } of joint) {
      const meant = purchase.lots.map(({ won }) => [won.supplier.name, won.partner?.name]);
      const teams = readNotice(incoming(row).record).facts.bidders.filter(({ members }) => members.length > 0);
      expect(teams).not.toEqual([]);
      for (const { name, members } of teams) expect(meant).toContainEqual([name, members.at(-1)]);
    }
  });
});
