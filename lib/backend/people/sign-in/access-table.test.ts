import { contract, type Route } from '@/lib/contract';
import { BUILT_IN_ROLES } from '@/lib/contract/permissions';
import { FAILURES, isSessionFailure } from '@/lib/domain/failures';
import { startSession } from '@/lib/backend/access/sessions';
import { ACCESS_TABLE, CALLERS } from './testing/access-table';
import { sharedWorkbench } from './testing/suite';

const routes = Object.keys(contract) as Route[];

const pathOf = (call: string) => call.slice(call.indexOf('/'));

function lineFor(route: Route) {
  const matches = ACCESS_TABLE.filter(([call]) => {
    const given = call.startsWith('/') ? pathOf(route) : route;
    return call.endsWith('*') ? given.startsWith(call.slice(0, -1)) : given === call;
  });
  const weight = (call: string) => (call.endsWith('*') ? pathOf(call).length + call.length / 1000 : Infinity);
  return matches.sort(([one], [other]) => Math.sign(weight(other) - weight(one)) || 0)[0];
}

test('the access table covers every call and built-in role, and has no idle line', () => {
  expect(routes.filter((route) => !lineFor(route))).toEqual([]);
  const used = routes.map(lineFor);
  expect(ACCESS_TABLE.filter((line) => !used.includes(line))).toEqual([]);
  expect([...CALLERS].sort()).toEqual(['visitor', ...BUILT_IN_ROLES].sort());
});

describe('every call answers as the access table says', () => {
  const { workbench } = sharedWorkbench('sqlite');

  async function codeOf(route: Route, token?: string): Promise<number> {
    const [method, path] = route.split(' ') as [string, string];
    const body = method === 'POST' ? { body: '{}', headers: { 'content-type': 'application/json' } } : {};
    const reply = await workbench.clientFor(token).request(path.replace(/\{\w+\}/g, '0'), { method, ...body });
    const text = await reply.text();
    return reply.ok ? 200 : JSON.parse(text).code;
  }

  test.each(CALLERS)(
    'for %s',
    async (caller) => {
      const user = caller === 'visitor' ? null : await workbench.signIn(caller);
      let token = user?.token;
      const surprises: string[] = [];
      for (const route of routes) {
        let code = await codeOf(route, token);
        // An earlier call has signed the user out.
        if (user && isSessionFailure(code)) {
          token = await startSession(workbench.db, user.userId, { address: '', userAgent: '' }, workbench.clock.now());
          code = await codeOf(route, token);
        }
        const lowest = lineFor(route)?.[1] ?? 'nobody';
        const mayCall = lowest !== 'nobody' && CALLERS.indexOf(caller) >= CALLERS.indexOf(lowest);
        const isRefused = code === FAILURES.forbidden.code || isSessionFailure(code);
        if (isRefused === mayCall || code === FAILURES.serverFault.code) surprises.push(`${route}: ${code}`);
      }
      expect(surprises).toEqual([]);
    },
    60_000,
  );
});
