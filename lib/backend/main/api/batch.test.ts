import { openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { FAILURES } from '@/lib/domain/failures';
import { toBatched } from '@/lib/domain/route';
import { BATCH_HEADER, BATCH_PATH, MAX_BATCH } from '@/lib/domain/wire';

let bench: TestWorkbench;

beforeAll(async () => {
  bench = await openTestWorkbench('sqlite', { MAX_REQUESTS: '8' });
});
afterAll(() => bench.close());

type Client = TestWorkbench['visitor'];

const post = ({ request }: Client, calls: object[], headers: Record<string, string> = { [BATCH_HEADER]: '1' }) =>
  request(BATCH_PATH, { method: 'POST', headers, body: JSON.stringify({ calls }) });

async function together(client: Client, calls: object[]) {
  const { data } = await (await post(client, calls)).json();
  return (data as ({ status: number; envelope: object } | null)[]).map(
    (answer) => answer && { status: answer.status, ...answer.envelope },
  );
}

test('each call is answered as if it had come alone, whoever asks', async () => {
  const { ids } = await bench.store([{ title: '云溪县政务云服务采购公告' }]);
  const calls = [
    ['GET /workbenches/straw/subject/detail/{id}', { id: ids[0], keyword: '' }],
    ['GET /workbenches/straw/subject/detail/{id}', { id: 'no/such\0' }],
    ['GET /workbenches/miscellaneous/area/tree', { depth: 1, expand: ['33'] }],
    ['POST /workbenches/straw/subject/search', { keyword: '政务云', region: [] }],
    ['POST /workbenches/straw/subject/search', { pageSize: 'many' }],
    ['GET /sysUser/page', {}],
    ['GET /web/site', {}],
  ] as const;
  const statuses = [];
  for (const client of [await bench.signIn(), await bench.signIn('readOnly'), bench.visitor, bench.clientFor('old')]) {
    const alone = [];
    for (const [route, input] of calls) alone.push(await client.send(route, input));
    expect(
      await together(
        client,
        calls.map(([route, input]) => toBatched(route, input)),
      ),
    ).toEqual(alone);
    statuses.push(alone[5]?.status);
  }
  expect(statuses).toEqual([200, 403, 401, 401]);
});

test('a password that must be changed, a second factor that is owed and a frozen account bar each call', async () => {
  const [user, { db }] = [await bench.signIn('readOnly'), bench];
  const routes = [
    'GET /web/site',
    'GET /workbenches/companyUser/userInfo',
    'GET /workbenches/straw/subject/overview',
  ] as const;
  const own = db.updateTable('users').where('id', '=', user.userId);
  const codes = [];
  for (const change of [
    own.set({ mustChangePassword: 1 }),
    db.insertInto('secondFactorRoles').values({ roleId: 'readOnly' }),
    own.set({ status: 'frozen' }),
  ]) {
    await change.execute();
    const alone = await Promise.all(routes.map((route) => user.send(route)));
    const calls = routes.map((route) => toBatched(route));
    expect(await together(user, calls)).toEqual(alone);
    codes.push(alone[2]?.code);
  }
  const { passwordChangeRequired, secondFactorRequired, accountFrozen } = FAILURES;
  expect(codes).toEqual([passwordChangeRequired.code, secondFactorRequired.code, accountFrozen.code]);
});

test('a write is logged, and one that is not waited for still happens', async () => {
  const user = await bench.signIn();
  const answers = await together(user, [
    { ...toBatched('POST /workbenches/search/recent', { keyword: '等保' }), unawaited: true },
    toBatched('POST /sysPos/add', { name: '售前顾问', code: 'presales' }),
  ]);
  expect(answers).toMatchObject([null, { status: 200 }]);
  const logged = await bench.db.selectFrom('operations').select('route').where('userId', '=', user.userId).execute();
  expect(logged).toEqual([{ route: 'POST /sysPos/add' }]);
  expect(await user.call('GET /workbenches/search/recent')).toEqual(['等保']);
});

test('every call counts against the load', async () => {
  const answers = await together(bench.visitor, Array(10).fill(toBatched('GET /health')));
  expect(answers.map((answer) => answer?.status)).toEqual([...Array(8).fill(200), 503, 503]);
});

test('signing in, unknown calls, too many calls and requests from the gateway are refused', async () => {
  const refused = ['POST /web/login', 'POST /account/avatar', `POST ${BATCH_PATH}`].map((route) => toBatched(route));
  expect(await together(await bench.signIn(), refused)).toMatchObject(Array(3).fill({ status: 404 }));
  expect((await post(bench.visitor, Array(MAX_BATCH + 1).fill(toBatched('GET /health')))).status).toBe(400);
  expect((await post(bench.visitor, [toBatched('GET /health')], {})).status).toBe(404);
});
