import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { withServices } from '@/lib/backend/main/open';
import type { Services } from '@/lib/backend/platform/services';
import { createApi } from '@/lib/backend/main/api/app';
import { work } from '@/lib/backend/platform/jobs/worker';
import { jobs } from '@/lib/backend/main/registry/jobs';
import { lotFinder } from '@/lib/backend/analysis/statistics/held/lots';
import { reasonOf } from '@/lib/backend/platform/core/failure';
import { drainerOf, readyUntilStopped } from '@/lib/contract/process-link';
import { HOUR, MINUTE } from '@/lib/domain/time';
import { withHeartbeat } from '@/lib/backend/admin/operations/machine/heartbeat';
import { prepareStore } from './prepare';
import { reportFailure } from './report';
import type { Preparation } from './supervisor';

async function runApi(services: Services): Promise<void> {
  const { PORT: port, HOST: hostname } = services.settings;
  const serverOptions = { requestTimeout: HOUR, keepAliveTimeout: 2 * MINUTE };
  const server = serve({ fetch: createApi(services).fetch, port, hostname, serverOptions }) as Server;
  const drain = drainerOf(server);
  await once(server, 'listening');
  // A large ledger takes seconds to read, which the first visitor should not have to wait.
  lotFinder({ db: services.db, now: services.clock.now() }).catch((error: unknown) =>
    services.log.warn({ reason: reasonOf(error) }, 'ledger not read'),
  );
  await readyUntilStopped({ port: (server.address() as AddressInfo).port });
  await drain();
}

async function runWorker(services: Services): Promise<void> {
  const stopping = new AbortController();
  void readyUntilStopped({ port: 0 }).then(() => stopping.abort());
  await work(services, jobs, stopping.signal);
}

const [task, ...steps] = process.argv.slice(2);

if (task === 'prepare') {
  // It ends with the supervisor, but does not wait for it.
  process.once('disconnect', () => process.exit(1)).channel?.unref();
  withServices((services) => prepareStore(services, steps as Preparation[])).catch(reportFailure);
} else {
  const [role, run] = task === 'api' ? (['api', runApi] as const) : (['worker', runWorker] as const);
  void withServices((services) => withHeartbeat(services, role, () => run(services))).then(() => process.exit(0));
}
