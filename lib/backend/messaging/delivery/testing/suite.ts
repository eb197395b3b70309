import { startSmtpServer } from '@/lib/backend/messaging/mail/testing/smtp';
import type { Dialect } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser } from '@/lib/backend/testing/workbench';
import type { RobotKind } from '@/lib/domain/delivery';
import { GAP } from '../turns';
import { ROBOT_SECRET, startChatServer, WEBHOOKS, WECOM_APP } from './chat';

export const SITE = 'http://workbench.test/workbench';

/** A workbench whose every channel leads to a stand-in. */
export async function openDeliveryBench(dialect: Dialect) {
  const [chat, smtp] = [await startChatServer(), await startSmtpServer()];
  const bench = await openTestWorkbench(dialect, { ...chat.environment, PUBLIC_URL: SITE });
  const administrator = await bench.signIn();
  for (const config of [smtp.config, WECOM_APP]) await administrator.call('POST /sysConfig/edit', config);
  return {
    ...bench,
    ...{ chat, smtp, administrator },
    texts: () => chat.received.splice(0).map(({ text }) => text),
    async addRobot(user: TestUser, kind: RobotKind, more = {}) {
      const robot = { name: '投标群', webhook: WEBHOOKS[kind], secret: ROBOT_SECRET, ...more };
      return (await user.call('POST /delivery/robot', robot)).id;
    },
    /** Lets so many turns to send go by. */
    async pass(turns = 1, gap = GAP) {
      for (let turn = 0; turn < turns; turn++) {
        bench.clock.time += gap;
        await bench.runJobs();
      }
    },
    close: () => Promise.all([bench.close(), chat.stop(), smtp.stop()]),
  };
}

export type DeliveryBench = Awaited<ReturnType<typeof openDeliveryBench>>;
