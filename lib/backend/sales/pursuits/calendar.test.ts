import ICAL from 'ical.js';
import { correction, termination } from '@/lib/backend/records/projects/testing/notices';
import { sharedTeam } from './testing/team';

const { bench, boss, rep, followed, act } = sharedTeam('sqlite');

const open = async (user = rep) =>
  (await user.call('POST /feeds/open', { kind: 'calendar' })).address.split('/api')[1]!;

async function eventsAt(address: string) {
  const unfolded = (await (await bench.visitor.request(address)).text()).replaceAll('\r\n ', '');
  return [...unfolded.matchAll(/^BEGIN:VEVENT\r\n(.*?)^BEGIN:VALARM/gms)].map(([, lines]) =>
    Object.fromEntries(lines!.split('\r\n').map((line) => line.split(/:(.*)/))),
  );
}

test('a moved date is the same event with a higher sequence, and a termination takes it away', async () => {
  const { own } = await followed();
  const address = await open();
  const [before] = await eventsAt(address);
  expect(before).toMatchObject({ DTSTART: '20260527T013000Z', SEQUENCE: '0' });
  await bench.store([correction('2026-05-08', '2026-06-03', own)]);
  await bench.runJobs();
  expect(await eventsAt(address)).toMatchObject([{ UID: before.UID, DTSTART: '20260603T013000Z', SEQUENCE: '1' }]);
  await bench.store([termination('2026-05-10', own)]);
  expect(await eventsAt(address)).toEqual([]);
});

test('a bare day is a whole day, and typed text cannot add lines', async () => {
  const { id } = await followed();
  await act(rep, 'plan', id, { nextStep: '踏勘;带图,\r\nBEGIN:VEVENT', nextStepOn: '2026-05-12' });
  const events = await eventsAt(await open());
  expect(events).toHaveLength(2);
  expect(events[1]).toMatchObject({ 'DTSTART;VALUE=DATE': '20260512', 'DTEND;VALUE=DATE': '20260513' });
  expect(events[1].SUMMARY).toContain('踏勘\\;带图\\,\\nBEGIN:VEVENT');
});

test('it holds only what its owner still pursues, until the address is revoked', async () => {
  await followed();
  const { id } = await followed('2026-05-28', boss);
  const address = await open(boss);
  expect(await eventsAt(address)).toMatchObject([{ DTSTART: '20260528T013000Z' }]);
  await act(boss, 'move', id, { stage: 'noBid', reason: 'time' });
  expect(await eventsAt(address)).toEqual([]);
  await boss.call('POST /feeds/revoke', { kind: 'calendar' });
  expect((await bench.visitor.request(address)).status).toBe(404);
});

test('an independent parser reads the same moment, text and alarm', async () => {
  const user = await bench.signIn('sales');
  const { id } = await followed('2026-05-29', user);
  const nextStep = `踏勘;带图,${'核对点位'.repeat(20)}`;
  await act(user, 'plan', id, { nextStep, nextStepOn: '2026-05-12' });
  const calendar = ICAL.Component.fromString(await (await bench.visitor.request(await open(user))).text());
  const [deadline, step] = calendar.getAllSubcomponents('vevent').map((event) => new ICAL.Event(event));
  expect(deadline!.startDate.toJSDate()).toEqual(new Date('2026-05-29T09:30+08:00'));
  expect(deadline!.component.getAllSubcomponents('valarm')).not.toEqual([]);
  expect([step!.startDate.toString(), step!.summary]).toEqual(['2026-05-12', expect.stringContaining(nextStep)]);
});
