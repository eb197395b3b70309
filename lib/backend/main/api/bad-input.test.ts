import dns from 'node:dns';
import net from 'node:net';
import fc from 'fast-check';
import { createApi } from './app';
import { generatedInput } from '@/lib/backend/testing/generated-input';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench } from '@/lib/backend/testing/workbench';
import { contract } from '@/lib/contract';
import type { Call } from '@/lib/contract/call';
import { toRequest } from '@/lib/domain/route';

const RUNS = process.env.SOAK ? 150 : 3;
const BODIES = ['', '[]', 'null', '{', '\0', '{"__proto__":{"id":1}}'];

/** Generated hosts must go nowhere: only the test's own database can be reached. */
function closeNetwork() {
  const { connect } = net.Socket.prototype;
  const database = process.env.TEST_DATABASE_URL && new URL(process.env.TEST_DATABASE_URL);
  const refusal = () => Object.assign(new Error('The network is closed'), { code: 'ENOTFOUND' });
  jest.spyOn(dns.promises, 'lookup').mockImplementation(() => Promise.reject(refusal()));
  for (const method of ['resolve4', 'resolve6', 'resolve'] as const)
    jest.spyOn(dns.Resolver.prototype, method).mockImplementation((...args) => args.at(-1)(refusal()));
  jest.spyOn(dns, 'lookup').mockImplementation((...args) => args.at(-1)(refusal()));
  jest.spyOn(net.Socket.prototype, 'connect').mockImplementation(function (...args) {
    if (database && args[0] === Number(database.port) && args[1] === database.hostname)
      return connect.apply(this, args);
    setImmediate(() => this.destroy(refusal()));
    return this;
  });
}

function* idsIn(value: unknown, name = ''): Generator<string> {
  if (typeof value === 'string' && /(^id|Id)$/.test(name)) yield value;
  if (value && typeof value === 'object') for (const [key, part] of Object.entries(value)) yield* idsIn(part, key);
}

function asUpload(input: Record<string, unknown>) {
  const form = new FormData();
  for (const [name, value] of Object.entries(input)) form.set(name, JSON.stringify(value)?.replaceAll('"', '') ?? '');
  form.set('file', new Blob([JSON.stringify(input)]), 'a.csv');
  return form;
}

/** What a query can carry: a lone surrogate or an object cannot be written into an address. */
function asText(input: Record<string, unknown>) {
  const text = (value: unknown) => (typeof value === 'string' ? value.toWellFormed() : JSON.stringify(value));
  return Object.fromEntries(Object.entries(input).map(([name, value]) => [name, [value].flat().map(text)]));
}

beforeAll(closeNetwork);
afterAll(() => jest.restoreAllMocks());

describeOnBothDatabases('generated bad input', (dialect) => {
  test('never gets a server fault from any call', async () => {
    const workbench = await openTestWorkbench(dialect, { LOG_LEVEL: process.env.SOAK ? 'error' : 'silent' });
    const parties = { buyer: '青岚市大数据管理局', region: '浙江省宁波市', projectNo: 'QL-2026-001' };
    const { ids: notices } = await workbench.store([
      { title: '青岚市等保测评招标公告', budget: '60万元', bidDeadline: '2026-05-20', ...parties },
      { title: '青岚市等保测评中标公告', winners: ['云杉科技有限公司'], awardAmount: '50万元', ...parties },
    ]);
    const ids = new Map<string, Set<string>>();
    const faults = new Set<string>();
    const counts = { sent: 0, accepted: 0 };

    for (const [route, call] of Object.entries<Call>(contract)) {
      // The call before may have signed its user out, or asked their role for a second factor.
      await workbench.db.deleteFrom('secondFactorRoles').execute();
      const user = await workbench.signIn();
      const family = route.replace(/^\w+ |\/[^/]*(\/\{\w+\})*$/g, '');
      const found = ids.get(family) ?? ids.set(family, new Set()).get(family)!;
      const arbitrary = generatedInput(call.input, [...notices, user.userId, 'none', ...found, ...found]);
      const requests = [{}, ...fc.sample(arbitrary, { seed: 11, numRuns: RUNS })].map((input) => {
        const inAddress = Object.entries(asText(input)).filter(
          ([name]) => !route.startsWith('POST') || route.includes(`{${name}}`),
        );
        const sent = { ...input, ...Object.fromEntries(inAddress) };
        return toRequest(route, call.upload ? asUpload(sent) : sent);
      });
      const broken = route.startsWith('POST') ? BODIES.slice(-RUNS).map((body) => ({ ...requests[0]!, body })) : [];

      for (const { address, ...init } of [...requests, ...broken]) {
        const response = await user.request(address, init);
        const text = await response.text();
        counts.sent++;
        if (response.ok) counts.accepted++;
        if (response.status === 500) faults.add(`${route} ${`${address} ${init.body}`.slice(0, 400)}`);
        if (response.ok && call.output !== 'download') for (const id of idsIn(JSON.parse(text))) found.add(id);
      }
    }
    await workbench.close();
    if (process.env.SOAK) console.info(dialect, Object.keys(contract).length, 'calls', counts);
    expect([...faults]).toEqual([]);
    // Input that validation always refused would leave the handlers untried.
    expect(counts.accepted / counts.sent).toBeGreaterThan(0.2);
  }, 1_200_000);
});

test.each([
  [{}, '127.0.0.1'],
  [{ TRUSTED_PROXIES: '127.0.0.1' }, '203.0.113.9'],
  [{ WEB_PORT: '3000' }, '203.0.113.9'],
])('with %j, a caller that says whom it forwards for is logged as %s', async (environment, address) => {
  const own = await openTestWorkbench('sqlite', environment);
  try {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': '203.0.113.9' };
    const body = JSON.stringify({ type: 'phone', phone: '13900000001', password: 'wrong' });
    const incoming = { headers, socket: { remoteAddress: '127.0.0.1' } } as never;
    await createApi(own).request('/api/web/login', { method: 'POST', headers, body }, { incoming });
    expect(await own.db.selectFrom('signIns').select('address').execute()).toEqual([{ address }]);
  } finally {
    await own.close();
  }
});
