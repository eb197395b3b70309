import { once } from 'node:events';
import { createServer } from 'node:net';
import { Failure, reasonOf } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import type { Role } from './supervisor';

/** A process that runs alone cannot take these from a data folder, which the others may not share. */
const NEEDED_ALONE: Record<Role, (keyof Settings)[]> = {
  web: ['SESSION_SECRET', 'API_BASE_URL'],
  api: ['WORKBENCH_KEY'],
  worker: ['WORKBENCH_KEY'],
};

export async function checkBeforeStart(settings: Settings, only: Role | undefined): Promise<void> {
  const missing = only && NEEDED_ALONE[only].find((name) => !settings[name]);
  if (missing) throw new Failure('badInput', { key: 'settings.neededAlone', values: { name: missing, role: only } });
  if (only !== 'worker') await checkPort(settings);
}

async function checkPort({ PORT: port, HOST: host }: Settings): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, 'listening');
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const values = { port: String(port), host, reason: reasonOf(error) };
    throw new Failure('badInput', { key: busy ? 'settings.portBusy' : 'settings.cannotListen', values });
  }
  await once(probe.close(), 'close');
}
