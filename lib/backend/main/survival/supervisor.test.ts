import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request, type IncomingMessage } from 'node:http';
import { json, text } from 'node:stream/consumers';
import { startWorkbench } from '@/e2e/support/workbench';
import { ROLES } from '@/lib/backend/main/cli/supervisor';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import { createScratchStore } from '@/lib/backend/testing/store';
import { childOf, isAlive, until } from './testing/processes';
import { describeProcesses, IS_SOAK, PATIENCE } from './testing/rig';

const childrenOf = (pid: number) => ROLES.flatMap((role) => childOf(pid, role) ?? []);

async function expectNoOrphanOf(pid: number) {
  const children = childrenOf(pid);
  expect(children).not.toEqual([]);
  process.kill(pid, 'SIGKILL');
  try {
    await until('no orphan is left', () => !children.some(isAlive));
  } finally {
    for (const orphan of children.filter(isAlive)) process.kill(orphan, 'SIGKILL');
  }
}

jest.setTimeout(PATIENCE);

describeProcesses('the supervisor', () => {
  // When the web tier starts, the other two are serving.
  test.each(IS_SOAK ? ROLES : (['web'] as const))(
    'leaves no orphan when it is killed while %s starts',
    async (role) => {
      const { environment, remove } = await createScratchStore('sqlite');
      const env = { ...process.env, ...environment, PORT: '0' };
      const { pid } = spawn(process.execPath, [compiledFile('cli'), 'start'], { env, stdio: 'ignore' });
      await until(`${role} starts`, () => childOf(pid!, role), 20);
      await expectNoOrphanOf(pid!).finally(remove);
    },
  );

  test('names the signal that killed the preparing of the store', async () => {
    const { environment, remove } = await createScratchStore('sqlite');
    const env = { ...process.env, ...environment, PORT: '0' };
    const supervisor = spawn(process.execPath, [compiledFile('cli'), 'start'], { env });
    try {
      process.kill(await until('it prepares', () => childOf(supervisor.pid!, 'administrator'), 20), 'SIGKILL');
      const [said, [code]] = await Promise.all([text(supervisor.stderr), once(supervisor, 'exit')]);
      expect([said, code]).toEqual([expect.stringContaining('SIGKILL'), 1]);
    } finally {
      supervisor.kill();
      await remove();
    }
  });

  test('on SIGTERM, answers the upload that is under way, and then takes nothing more on its connection', async () => {
    const { url, pid, addUser, inStore, stop } = await startWorkbench();
    const agent = new Agent({ keepAlive: true });
    try {
      const children = childrenOf(pid);
      const { token } = await addUser('administrator');
      const headers = { Websession: token, 'content-type': 'multipart/form-data; boundary=part' };
      const upload = request(`${url}/api/sysFileInfo/upload`, { method: 'POST', headers, agent });
      const answered = once(upload, 'response') as Promise<[IncomingMessage]>;
      upload.write('--part\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nfirst half, ');
      await inStore(({ db }) => until('it arrives', () => db.selectFrom('files').select('id').executeTakeFirst()));

      process.kill(pid, 'SIGTERM');
      await until('new requests are refused', () => fetch(`${url}/api/health`).then(() => false, Boolean));
      upload.end('second half\r\n--part--\r\n');
      const [answer] = await answered;
      expect(await json(answer)).toMatchObject({ success: true });
      expect(answer.headers.connection).toBe('close');
      await until('all have ended', () => ![pid, ...children].some(isAlive));
      expect(await inStore(({ db }) => db.selectFrom('files').select('size').execute())).toEqual([{ size: 23 }]);
    } finally {
      agent.destroy();
      await stop();
    }
  });
});
