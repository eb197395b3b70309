import { z } from 'zod';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { DAY, HOUR, MINUTE } from '@/lib/domain/time';
import { Postponed, type Job } from './job';
import { claim, enqueue, LEASE } from './queue';
import { runJob } from './run';
import { queueDueTimers } from './timers';
import { work, workOnce } from './worker';

describeOnBothDatabases('the job queue', (dialect) => {
  let bench: TestWorkbench;
  let kinds = 0;
  const jobThat = (run: Job<string>['run'], more: Partial<Job<string>> = {}): Job<string> => ({
    kind: `kind${++kinds}`,
    payload: z.string(),
    run,
    ...more,
  });
  const queue = (job: Job<string>, payload = '', options = {}) =>
    enqueue(bench.db, job, payload, { now: bench.clock.now(), ...options });
  const drain = async (job: Job) => {
    while (await workOnce({ ...bench, log: bench.log.child({}, { level: 'silent' }) }, [job]));
  };
  const stateOf = (job: Job) =>
    bench.db.selectFrom('jobs').select(['status', 'tries']).where('kind', '=', job.kind).execute();

  beforeAll(async () => void (bench = await openTestWorkbench(dialect)));
  afterAll(() => bench.close());

  test('runs by priority, then in order, and not before its time', async () => {
    const ran: string[] = [];
    const job = jobThat(async (name) => void ran.push(name));
    await queue(job, 'later', { runAt: bench.clock.now() + MINUTE, priority: 0 });
    await queue(job, 'first');
    await queue(job, 'second');
    await queue(job, 'urgent', { priority: 0 });
    await drain(job);
    expect(ran).toEqual(['urgent', 'first', 'second']);
  });

  test('long jobs and a silent server leave a slot for alerts', async () => {
    const stopping = new AbortController();
    const stopped = new Promise<void>((resolve) => stopping.signal.addEventListener('abort', () => resolve()));
    const slow = [jobThat(() => stopped), jobThat(() => stopped, { lane: 'sending' })];
    const alert = jobThat(async () => stopping.abort(), { lane: 'alerts' });
    for (const job of slow) for (let count = 0; count < 8; count++) await queue(job, '', { priority: 0 });
    await queue(alert);
    await work(bench, [...slow, alert], stopping.signal);
    expect(await stateOf(alert)).toEqual([{ status: 'done', tries: 1 }]);
  });

  test("a timer that is given up is the administrators' to-do until it next succeeds", async () => {
    const { userId } = await bench.signIn();
    const job = jobThat(async (fault) => (fault ? Promise.reject(new Error(fault)) : undefined), {
      cron: '0 3 * * *',
      maxTries: 1,
    });
    const todos = () => bench.db.selectFrom('inboxItems').select('subject').where('userId', '=', userId).execute();
    await queue(job, 'No room');
    await drain(job);
    expect(await todos()).toEqual([{ subject: job.kind }]);
    await queue(job);
    await drain(job);
    expect(await todos()).toEqual([]);
  });

  test('a job goes with the transaction that caused it', async () => {
    const job = jobThat(async () => undefined);
    const failing = bench.db.transaction().execute(async (tx) => {
      await enqueue(tx, job, '', { now: 0 });
      throw new Error('undone');
    });
    await expect(failing).rejects.toThrow('undone');
    expect(await stateOf(job)).toEqual([]);
  });

  test('a key keeps a job from being queued twice until it has ended', async () => {
    const job = jobThat(async () => undefined);
    expect([await queue(job, '', { key: 'a' }), await queue(job, '', { key: 'a' })]).toEqual([true, false]);
    await drain(job);
    expect(await queue(job, '', { key: 'a' })).toBe(true);
  });

  test('workers side by side run each job once', async () => {
    const ran: string[] = [];
    const job = jobThat(async (name) => void ran.push(name));
    const names = Array.from({ length: 20 }, (_, index) => `${index}`);
    for (const name of names) await queue(job, name);
    await Promise.all([drain(job), drain(job), drain(job)]);
    expect(ran.sort()).toEqual(names.sort());
  });

  test('a worker whose lease ran out stores nothing', async () => {
    const job = jobThat((_, { finish, attempt }) =>
      finish(
        async (tx) =>
          void (await tx
            .insertInto('organisations')
            .values({ id: `try${attempt}`, name: 'fenced' })
            .execute()),
      ),
    );
    await queue(job);
    const stalled = await claim(bench.db, [job.kind], bench.clock.now());
    expect(await workOnce(bench, [job])).toBe(false);
    bench.clock.time += LEASE;
    await drain(job);
    await runJob(bench, job, stalled!, new AbortController().signal);
    expect(await bench.db.selectFrom('organisations').select('id').where('name', '=', 'fenced').execute()).toEqual([
      { id: 'try2' },
    ]);
  });

  test('a failing job waits, tries again, and is given up with its reason', async () => {
    const onGiveUp = jest.fn();
    const job = jobThat(() => Promise.reject(new Error('no luck')), { maxTries: 2, onGiveUp });
    await queue(job);
    await drain(job);
    expect(await stateOf(job)).toEqual([{ status: 'open', tries: 1 }]);
    bench.clock.time += MINUTE;
    await drain(job);
    expect(await stateOf(job)).toEqual([{ status: 'failed', tries: 2 }]);
    expect(onGiveUp.mock.calls.map(([, reason]) => reason.values)).toEqual([{ reason: 'no luck' }]);
  });

  test('a full disk uses up no tries, for a day', async () => {
    const job = jobThat(() => Promise.reject(Object.assign(new Error(), { code: 'SQLITE_FULL' })), { maxTries: 2 });
    await queue(job);
    for (const [pause, status, tries] of [
      [0, 'open', 0],
      [MINUTE, 'open', 0],
      [DAY, 'open', 1],
      [MINUTE, 'failed', 2],
    ] as const) {
      bench.clock.time += pause;
      await drain(job);
      expect(await stateOf(job)).toEqual([{ status, tries }]);
    }
  });

  test('a job that resumes outlives any number of dead workers, while each gets further', async () => {
    const job = jobThat(
      async (_, { transact }) => {
        await transact(async () => undefined);
        // Its worker falls silent, and another takes over.
        bench.clock.time += LEASE;
        taken = await claim(bench.db, [job.kind], bench.clock.now());
      },
      { maxTries: 2, resumes: true },
    );
    await queue(job);
    let taken = await claim(bench.db, [job.kind], bench.clock.now());
    for (let death = 0; death < 4; death++) await runJob(bench, job, taken!, new AbortController().signal);
    expect(await stateOf(job)).toEqual([{ status: 'open', tries: 2 }]);
  });

  test('nor do dead workers add up over the turns of a job that resumes', async () => {
    const turn: Job['run'] = async (_, { transact }) => {
      await transact(async () => undefined);
      throw new Postponed(bench.clock.now() + MINUTE);
    };
    const job = jobThat(turn, { resumes: true });
    await queue(job);
    await claim(bench.db, [job.kind], bench.clock.now());
    bench.clock.time += LEASE;
    await drain(job);
    expect(await stateOf(job)).toEqual([{ status: 'open', tries: 0 }]);
  });

  test('a postponed job keeps its tries', async () => {
    const job = jobThat(() => Promise.reject(new Postponed(bench.clock.now() + MINUTE)));
    await queue(job);
    await drain(job);
    expect(await stateOf(job)).toEqual([{ status: 'open', tries: 0 }]);
  });

  test('a timer queues its job once, in China time', async () => {
    const job = jobThat(async () => undefined, { cron: '0 12 * * *' });
    const tick = () => queueDueTimers(bench.db, [job], bench.clock.now());
    await tick();
    bench.clock.time += 2 * HOUR;
    await tick();
    expect(await stateOf(job)).toHaveLength(0);
    bench.clock.time += HOUR;
    await Promise.all([tick(), tick()]);
    expect(await stateOf(job)).toHaveLength(1);
  });
});
