import type { Environment } from '@/lib/backend/platform/core/settings';
import type { Dialect } from '@/lib/backend/testing/store';
import { openTestWorkbench, PASSWORD, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';

/** One workbench and administrator for a whole suite. They are there once its tests run. */
export function sharedWorkbench(dialect: Dialect, environment: () => Environment = () => ({})) {
  const workbench = {} as TestWorkbench;
  const admin = {} as TestUser;
  beforeAll(async () => {
    Object.assign(workbench, await openTestWorkbench(dialect, environment()));
    Object.assign(admin, await workbench.signIn());
  });
  afterAll(() => workbench.close());

  const logIn = (phone: string, password = PASSWORD, more: object = {}) =>
    workbench.visitor.send('POST /web/login', { phone, password, ...more });

  /** The code that a token gets for an ordinary call. */
  const codeFor = async (token: string) => (await workbench.clientFor(token).send('GET /account/devices')).code;

  return { workbench, admin, logIn, codeFor };
}
