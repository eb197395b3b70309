import { existsSync } from 'node:fs';
import path from 'node:path';
import { startWorkbench } from '@/e2e/support/workbench';
import { openAsItIs } from '@/lib/backend/main/open';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { startChatServer } from '@/lib/backend/messaging/delivery/testing/chat';
import { startSmtpServer } from '@/lib/backend/messaging/mail/testing/smtp';
import { startCcgp } from '@/lib/backend/intake/sources/testing/ccgp';
import { until } from './processes';

export const IS_SOAK = Boolean(process.env.SOAK);
export const PATIENCE = 3_600_000;

const canRun = process.platform === 'linux' && existsSync(path.join(PACKAGE_ROOT, '.next/BUILD_ID'));

/** For tests of the real processes. CI never skips them. */
export function describeProcesses(name: string, body: () => void) {
  if (canRun || process.env.CI) describe(name, body);
  else describe.skip(`${name} (skipped: it needs Linux and \`npm run build\`)`, body);
}

/** `workbench start`, with a stand-in for a portal, a mail server and the chat services. */
export async function openRig(settings: Record<string, string> = {}) {
  const categories = ['dfgg/gkzb'];
  const [portal, smtp, chat] = [
    await startCcgp({ count: 0, categories }),
    await startSmtpServer(),
    await startChatServer(),
  ];
  const outside = { ...chat.environment, ALLOWED_NETWORKS: '127.0.0.1', CCGP_BASE_URL: portal.url };
  const log: string[] = [];
  const workbench = await startWorkbench(
    { ...outside, COLLECT_PACE_MS: '20', WORKBENCH_NOW: '2026-07-29 14:00', ...settings },
    [],
    (text) => void log.push(text),
  );
  const { db } = await openAsItIs(parseSettings({ ...workbench.environment, LOG_LEVEL: 'silent' }));
  const admin = await workbench.addUser('administrator');
  await admin.call('POST /sysConfig/edit', smtp.config);
  const source = { id: 'ccgp', baseUrl: portal.url, categories, intervalMinutes: 600 };
  await admin.call('POST /collect/sources/{id}/settings', source);

  return {
    ...workbench,
    ...{ db, admin, portal, smtp, chat, log },
    get: (address: string, token = admin.token) =>
      fetch(`${workbench.url}/api${address}`, { headers: { Websession: token } }),
    serves: () => until('it serves', async () => (await fetch(`${workbench.url}/api/health`)).ok),
    async close() {
      await db.destroy();
      await Promise.all([workbench.stop(), portal.close(), smtp.stop(), chat.stop()]);
    },
  };
}

export type Rig = Awaited<ReturnType<typeof openRig>>;
