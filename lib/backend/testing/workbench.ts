import { openServices } from '@/lib/backend/main/open';
import { hashPassword } from '@/lib/backend/people/sign-in/passwords';
import { startSession } from '@/lib/backend/access/sessions';
import { createUser } from '@/lib/backend/people/sign-in/users';
import { parseSettings, type Environment } from '@/lib/backend/platform/core/settings';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { createApi } from '@/lib/backend/main/api/app';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { ingestNotices } from '@/lib/backend/records/notices/ingest';
import type { BatchKind } from '@/lib/backend/records/notices/tables';
import { jobs } from '@/lib/backend/main/registry/jobs';
import type { Input, Output, Route } from '@/lib/contract';
import type { Envelope } from '@/lib/contract/call';
import { toRequest } from '@/lib/domain/route';
import { startOf } from '@/lib/domain/time';
import { createMigratedStore, type Dialect } from './store';

export const PASSWORD = 'Test-pass-1';

let passwordHash: Promise<string> | undefined;

/** A whole back end in this process, on an empty store, with a clock that the test moves. */
export async function openTestWorkbench(dialect: Dialect = 'sqlite', environment: Environment = {}) {
  const scratch = await createMigratedStore(dialect);
  const clock = { time: startOf('2026-05-10 09:00')!, now: () => clock.time };
  const services = await openServices(
    parseSettings({ LOG_LEVEL: 'error', ...scratch.environment, ...environment }),
    clock,
  );
  const api = createApi(services);
  let users = 0;

  function clientFor(token?: string) {
    const request = async (address: string, init: RequestInit = {}) =>
      api.request(`/api${address}`, { ...init, headers: { ...(token && { Websession: token }), ...init.headers } });
    /** The whole reply, whether it is a success or not. */
    async function send<R extends Route>(route: R, input?: Input<R> | FormData | Record<string, unknown>) {
      const { address, ...init } = toRequest(route, input);
      const response = await request(address, init);
      return { status: response.status, ...((await response.json()) as Envelope<Output<R>>) };
    }
    /** The reply's data. A failure throws. */
    async function call<R extends Route>(route: R, input?: Input<R> | FormData) {
      const reply = await send(route, input);
      if (!reply.success) throw new Error(`${route}: ${reply.code} ${reply.message}`);
      return reply.data;
    }
    return { request, send, call };
  }

  return {
    ...services,
    clock,
    environment: scratch.environment,
    clientFor,
    visitor: clientFor(),

    /** A new user with this role, signed in. */
    async signIn(roleId = 'administrator', organisationId?: string) {
      const phone = `139${String(++users).padStart(8, '0')}`;
      const user = { phone, name: `用户${users}`, roleIds: [roleId], organisationId };
      const userId = await createUser(
        services.db,
        { ...user, passwordHash: await (passwordHash ??= hashPassword(PASSWORD)) },
        clock.now(),
      );
      const token = await startSession(services.db, userId, { address: '', userAgent: '' }, clock.now());
      return { userId, phone, token, ...clientFor(token) };
    },

    /** Stores rows in the import format. `publishedAt` may be left out. */
    async store(rows: NoticeRow[], kind: BatchKind = 'import') {
      const batch = await createBatch(services.db, { kind, name: 'test', ownerId: null }, clock.now());
      const outcomes = await ingestNotices(services, batch, rows.map(incoming));
      return { batch, outcomes, ids: outcomes.map(({ id }) => id) };
    },

    /** Runs the jobs that are due, and those that they queue, until none is. */
    async runJobs() {
      while (await workOnce(services, jobs));
    },

    async close() {
      await services.db.destroy();
      await scratch.remove();
    },
  };
}

export function incoming(given: NoticeRow) {
  const row = { publishedAt: '2026-05-01', ...given };
  const parsed = parseRecord(row);
  if ('refusal' in parsed) throw new Error(`Refused: ${parsed.refusal.key}`);
  return { row, record: parsed.record };
}

export type TestWorkbench = Awaited<ReturnType<typeof openTestWorkbench>>;
export type TestUser = Awaited<ReturnType<TestWorkbench['signIn']>>;
