import fc from 'fast-check';
import { parse } from 'csv-parse/sync';
import { createScratchStore, describeOnBothDatabases, type Dialect } from '@/lib/backend/testing/store';
import { ROWS_AT_ONCE } from '@/lib/domain/orders';
import { flawsIn } from './testing/flaws';
import { noticesOf } from './testing/notices';
import { describeProcesses, IS_SOAK, openRig, PATIENCE, type Rig } from './testing/rig';
import { emptyRecord, playRound, ROWS_A_FILE, type Round } from './testing/round';

const ROUNDS = IS_SOAK ? Number(process.env.SOAK_ROUNDS ?? 20) : 1;
const JOBS = ['import.store', 'collect.step', 'sendMail', 'deliver', 'makeOrder'];

function seededRounds(): Round[] {
  const upTo = (max: number) => fc.noBias(fc.nat(max));
  const delays = fc.record({ web: upTo(600), api: upTo(400), worker: upTo(40), command: upTo(250) });
  return fc.sample(delays, { seed: Number(process.env.SOAK_SEED ?? 11), numRuns: ROUNDS }).map((delays, number) => ({
    ...{ number, delays, during: JOBS[number % JOBS.length] },
    awaitsLeases: IS_SOAK && number === ROUNDS - 1,
  }));
}

async function expectNothingLost({ db, admin, smtp, chat, get }: Rig, record: ReturnType<typeof emptyRecord>) {
  expect(await flawsIn(db)).toEqual([]);
  const whole = db
    .selectFrom('notices')
    .innerJoin('noticeVersions', 'noticeVersions.sortKey', 'notices.sortKey')
    .where('partial', '=', 0);
  const stored = new Set((await whole.select('title').execute()).map(({ title }) => title));
  expect(record.titles.filter((title) => !stored.has(title))).toEqual([]);
  for (const id of record.uploads) {
    const counts = { state: 'done', added: ROWS_A_FILE, updated: 0, unchanged: 0 };
    expect(await admin.call('GET /workbenches/import/detail/{id}', { id })).toMatchObject(counts);
  }

  // A message goes at least once, and a repeated mail has the id of the first.
  const idsOf = (wanted: string) =>
    smtp.received.flatMap(({ subject, messageId }) => (subject === wanted ? messageId : []));
  expect(record.mails.filter((subject) => new Set(idsOf(subject)).size !== 1)).toEqual([]);
  expect(record.alerts.filter((title) => !chat.received.some(({ text }) => text.includes(title)))).toEqual([]);

  const orders = await db.selectFrom('orders').select(['id', 'state', 'rows']).execute();
  expect(orders.filter(({ state }) => state !== 'ready')).toEqual([]);
  for (const { id, token } of record.orders) {
    const lines = parse(await (await get(`/workbenches/order/download/${id}`, token)).text(), { from: 2 });
    expect(new Set(lines.map(String)).size).toBe(orders.find((order) => order.id === id)!.rows);
  }
}

function survivesKills(dialect: Dialect) {
  test(
    'loses nothing that was acknowledged, and stores nothing twice or in part',
    async () => {
      const scratch = await createScratchStore(dialect);
      const rig = await openRig(scratch.environment);
      const record = emptyRecord();
      try {
        // Only so large an export is the worker's.
        if (IS_SOAK) await rig.importRows(noticesOf('存量', ROWS_AT_ONCE, 0));
        for (const round of seededRounds()) {
          await playRound(rig, round, record);
          if (IS_SOAK) process.stderr.write(`${dialect}: round ${round.number + 1} of ${ROUNDS}\n`);
        }
        await expectNothingLost(rig, record);
      } finally {
        await rig.close().then(scratch.remove);
      }
      if (!IS_SOAK) return;
      const { interrupted, ...acknowledged } = record;
      const counts = Object.entries(acknowledged).map(([name, all]) => `${all.length} ${name}`);
      const hits = [...new Set(interrupted)].map((kind) => `${kind} ${interrupted.filter((it) => it === kind).length}`);
      console.info(`${dialect}: ${ROUNDS} rounds. Acknowledged: ${counts.join(', ')}. Interrupted: ${hits.join(', ')}`);
    },
    PATIENCE,
  );
}

describeProcesses('kill -9 of web, API, worker and command', () =>
  IS_SOAK ? describeOnBothDatabases('at work', survivesKills) : survivesKills('sqlite'),
);
