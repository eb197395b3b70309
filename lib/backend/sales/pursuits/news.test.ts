import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { award, correction, FIRST, tender, termination } from '@/lib/backend/records/projects/testing/notices';
import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { startOf } from '@/lib/domain/time';
import { remindOfDeadlines } from './reminders';
import { sharedTeam } from './testing/team';

describeOnBothDatabases('news of key projects', (dialect) => {
  const { bench, boss, rep, mate, another, followed, detail, act, bell } = sharedTeam(dialect);

  async function publish(...rows: ReturnType<typeof tender>[]) {
    const stored = await bench.store(rows);
    await bench.runJobs();
    return stored;
  }

  async function remindAt(time: string) {
    const now = (bench.clock.time = startOf(time)!);
    await enqueue(bench.db, remindOfDeadlines, {}, { now });
    await bench.runJobs();
  }

  test('a correction moves the date and is told once, and so is the result', async () => {
    const { id, own } = await followed();
    await publish(correction('2026-05-09', '2026-06-03', own));
    await publish(correction('2026-05-09', '2026-06-03', { ...own, source: '全国网' }));
    expect([await bell(rep), await bell(mate)]).toEqual([['dateMoved'], []]);
    expect(await detail(id)).toMatchObject({
      bidDeadline: '2026-06-03 09:30',
      events: [{ what: '投标截止由 2026-05-27 09:30 改为 2026-06-03 09:30' }, { noticeId: expect.any(String) }, {}],
    });
    await publish(award('2026-05-10', FIRST, '90万元', own));
    expect(await bell(rep)).toEqual(['dateMoved', 'notice.award']);
    expect((await detail(id)).events[0]?.what).toContain(FIRST);
  });

  test('a correction that moves nothing is told too, but not after a decision against bidding', async () => {
    const [open, closed] = [await followed(), await followed('2026-05-27', boss)];
    await act(boss, 'move', closed.id, { stage: 'noBid', reason: 'time' });
    await publish(correction('2026-05-09', '2026-05-27', open.own), correction('2026-05-09', '2026-06-03', closed.own));
    expect([await bell(rep), await bell(boss)]).toEqual([['notice.correction'], []]);
  });

  test('a deadline that staff correct is told like a published correction', async () => {
    const { id, noticeId } = await followed();
    await boss.call('POST /workbenches/correction/add', {
      noticeId,
      fact: 'bidDeadline',
      value: '2026年5月25日 14:00',
    });
    await bench.runJobs();
    expect([(await detail(id)).bidDeadline, await bell(rep)]).toEqual(['2026-05-25 14:00', ['dateMoved']]);
  });

  test('a termination is told, stops the reminders, and the re-tender is told as well', async () => {
    const { own } = await followed('2026-05-12');
    await publish(termination('2026-05-08', own));
    await remindAt('2026-05-11 08:00');
    await publish(tender('2026-05-11', '2026-06-01', own, '（二次）'));
    expect(await bell(rep)).toEqual(['notice.termination', 'notice.sequel']);
  });

  test('an earlier notice that is filled in is no news, and the project is still followed', async () => {
    const own = another();
    const { ids } = await publish(correction('2026-05-08', '2026-05-29', own));
    await rep.call('POST /workbenches/pursuit/follow', { ids });
    await publish(tender('2026-05-06', '2026-05-27', own));
    await publish(award('2026-05-10', FIRST, '90万元', own));
    expect(await bell(rep)).toEqual(['notice.award']);
  });

  test('a deadline is recalled three days and one day before and on the day, until the bid is in', async () => {
    await followed('2026-05-15');
    const submitted = await followed('2026-05-15', boss);
    for (const stage of ['bid', 'submitted']) await act(boss, 'move', submitted.id, { stage });
    await act(boss, 'plan', submitted.id, { nextStep: '述标', nextStepOn: '2026-05-14' });
    const counts: number[] = [];
    for (const time of ['11 08:00', '12 08:00', '12 09:00', '13 08:00', '14 08:00', '15 08:00', '15 10:00']) {
      await remindAt(`2026-05-${time}`);
      counts.push((await bell(rep)).length);
    }
    expect(counts).toEqual([0, 1, 1, 1, 2, 3, 3]);
    expect(await bell(boss)).toEqual(['due.nextStepOn']);
  });

  test('the last day for documents is recalled too, and a date that moved is recalled again', async () => {
    const own = another();
    const call = tender('2026-05-06', '2026-05-20', own);
    const { ids } = await publish({ ...call, text: `${call.text}\n获取招标文件时间：2026年05月06日至2026年05月11日` });
    await rep.call('POST /workbenches/pursuit/follow', { ids });
    await remindAt('2026-05-10 10:00');
    await remindAt('2026-05-17 08:00');
    await publish(correction('2026-05-17', '2026-05-19', own));
    await remindAt('2026-05-17 09:00');
    expect(await bell(rep)).toEqual(['due.documentDeadline', 'due.bidDeadline', 'dateMoved', 'due.bidDeadline']);
  });

  test('undoing an import loses no notes, and removing the sample takes its projects along', async () => {
    const [alone, corrected] = [await followed(), await followed()];
    const { ids } = await publish(correction('2026-05-09', '2026-06-03', corrected.own));
    const sample = await bench.store([tender('2026-05-06', '2026-05-27', another())], 'sample');
    await rep.call('POST /workbenches/pursuit/follow', { ids: sample.ids });
    for (const { batch } of [alone, corrected, sample]) await withdrawBatch(bench, batch.id);
    await bench.runJobs();
    expect((await rep.call('GET /workbenches/pursuit/page', {})).totalRows).toBe(2);
    expect(await detail(corrected.id)).toMatchObject({ noticeId: ids[0], bidDeadline: '2026-06-03 09:30' });
    expect(await detail(alone.id)).toMatchObject({ noticeId: null, title: expect.stringContaining(alone.own.buyer) });
    await publish(tender('2026-05-06', '2026-05-27', alone.own));
    expect((await detail(alone.id)).noticeId).toBe(alone.noticeId);
  });
});
