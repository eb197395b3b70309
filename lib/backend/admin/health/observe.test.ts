import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { sql } from 'kysely';
import { pino } from 'pino';
import { addressConfig } from '@/lib/backend/platform/config/address';
import { writeConfig } from '@/lib/backend/platform/config/store';
import { backUp } from '@/lib/backend/admin/backup/folder';
import { createApi } from '@/lib/backend/main/api/app';
import { housekeeping } from '@/lib/backend/platform/jobs/housekeeping';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { openTestWorkbench, PASSWORD, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { HOUR } from '@/lib/domain/time';
import { checkAddress } from './address-checks';
import { checkStore } from './store-checks';

const METRICS_TOKEN = 'm'.repeat(32);

let bench: TestWorkbench;

beforeAll(async () => {
  bench = await openTestWorkbench('sqlite', { METRICS_TOKEN, MAX_REQUESTS: '3', LOG_LEVEL: 'silent' });
  await enqueue(bench.db, housekeeping, {}, { now: bench.clock.now() - HOUR });
});
afterAll(() => bench.close());

test('metrics need their token, and count calls and waiting jobs', async () => {
  const metrics = (token: string) =>
    bench.visitor.request('/metrics', { headers: { authorization: `Bearer ${token}` } });
  expect((await metrics('guess')).status).toBe(403);
  const read = async () => (await metrics(METRICS_TOKEN)).text();
  // The count is the process's, and other test files may have added to it.
  const readyCalls = (text: string) =>
    Number(/^workbench_calls_total\{route="GET \/ready",code="200"\} (\d+)$/m.exec(text)?.[1] ?? 0);
  const before = readyCalls(await read());
  await bench.visitor.call('GET /ready');
  const text = await read();
  expect(readyCalls(text)).toBe(before + 1);
  expect(text).toContain('workbench_job_wait_seconds 3600\n');
});

test("a call's log line has the request's id, and neither its password nor its token", async () => {
  const lines: string[] = [];
  const { phone, token } = await bench.signIn();
  await createApi({ ...bench, log: pino({ level: 'debug' }, { write: (line) => lines.push(line) }) }).request(
    '/api/web/login',
    {
      method: 'POST',
      headers: { 'x-request-id': 'r-1', 'content-type': 'application/json', Websession: token },
      body: JSON.stringify({ phone, password: PASSWORD }),
    },
  );
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { requestId: 'r-1', route: 'POST /web/login', code: 200 },
  ]);
  expect(lines.join()).not.toMatch(new RegExp(`${PASSWORD}|${token}`));
});

test('past its load the API refuses at once, and then serves again', async () => {
  const replies = await Promise.all(Array.from({ length: 5 }, () => bench.visitor.send('GET /health')));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 503, 503]);
  expect((await bench.visitor.send('GET /health')).status).toBe(200);
});

test('a full disk is named, and writing goes on once there is room', async () => {
  const { request } = await bench.signIn();
  const upload = (address: string, bytes: number) => {
    const body = new FormData();
    body.set('file', new File([Buffer.alloc(bytes, 1)], 'large.png'));
    return request(address, { method: 'POST', body });
  };
  await sql`pragma max_page_count = 1`.execute(bench.db);
  // The larger file is still arriving when the disk fills.
  for (const refused of [await upload('/account/avatar', 900_000), await upload('/sysFileInfo/upload', 5_000_000)]) {
    expect([refused.status, (await refused.json()).message]).toEqual([507, expect.stringContaining('磁盘已满')]);
  }
  await sql`pragma max_page_count = 1000000`.execute(bench.db);
  expect((await bench.store([{ title: '腾出空间后的公告' }])).ids).toHaveLength(1);
});

test('the doctor sees a missing worker and a missing backup', async () => {
  const keys = async () => (await checkStore(bench)).map(({ key }) => key);
  expect(await keys()).toEqual(['doctor.store', 'doctor.noWorker', 'doctor.noBackup', 'doctor.noPublicUrl']);
  await writeConfig(bench, addressConfig, { address: 'http://bids.test' });
  await bench.runJobs();
  await backUp(bench, 'manual');
  expect(await keys()).toEqual(['doctor.store', 'doctor.queue', 'doctor.backup']);
});

test('the doctor names what is wrong with a proxy', async () => {
  const proxy = createServer((request, response) => {
    const status = request.method === 'GET' ? 200 : Number(request.headers['content-length']) > 1e6 ? 413 : 403;
    request
      .resume()
      .on('end', () => response.writeHead(status, { 'workbench-proxy': 'unnamed', connection: 'close' }).end());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const settings = { ...bench.settings, PUBLIC_URL: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
  const keys = async () => (await checkAddress(settings)).map(({ key }) => key);
  expect(await keys()).toEqual(['doctor.reachable', 'doctor.unnamedProxy', 'doctor.foreign', 'doctor.bodyLimit']);
  await once(proxy.close(), 'close');
  expect(await keys()).toEqual(['doctor.unreachable']);
});
