import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseSettings } from '@/lib/backend/platform/core/settings';

const COMMAND = path.resolve(__dirname, '../../../../.scripts/workbench.cjs');
const folder = mkdtempSync(path.join(tmpdir(), 'workbench-start-'));

afterAll(() => rmSync(folder, { recursive: true }));

function start(settings: Record<string, string>, ...args: string[]) {
  const options = { cwd: folder, env: { NODE_ENV: 'test' as const, ...settings }, timeout: 30_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, 'start', ...args], options);
  return [status, `${stdout}${stderr}`];
}

test('a busy port stops the start with one line', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const PORT = String((other.address() as AddressInfo).port);
  const outcome = start({ PORT });
  other.close();
  expect(outcome).toEqual([1, `端口 ${PORT} 已被占用。请停止占用它的程序，或用 PORT 指定其他端口\n`]);
});

test('a process that runs alone needs its secrets', () => {
  expect(start({ PORT: '0' }, '--only', 'api')).toEqual([1, '使用 --only api 时必须设置 WORKBENCH_KEY\n']);
});

test('a bad setting is named, also from a .env saved by Windows', () => {
  writeFileSync(path.join(folder, '.env'), '\ufeffPORT=三千\r\n', 'utf16le');
  expect(start({})).toEqual([1, '配置 PORT 必须是 0 到 65535 之间的整数\n']);
});

test.each([
  ['DATABASE_URL', 'mysql://localhost/tenders'],
  ['PUBLIC_URL', 'tenders.test'],
  ['SESSION_SECRET', 'short'],
  ['TRUSTED_PROXIES', 'the proxy'],
  ['WORKBENCH_ADMIN_PHONE', '12345'],
  ['WORKBENCH_NOW', '2026-02-30'],
])('%s=%s is refused', (name, value) => {
  const wording = expect.objectContaining({ values: { name } });
  expect(() => parseSettings({ [name]: value })).toThrow(expect.objectContaining({ wording }));
});

test('settings have defaults, and addresses may be given with or without their path', () => {
  expect(
    parseSettings({ PORT: ' ', PUBLIC_URL: 'https://tenders.test/workbench/', API_BASE_URL: 'http://api.test/api' }),
  ).toMatchObject({
    ...{ PORT: 3000, HOST: '127.0.0.1', WORKBENCH_DATA: path.resolve('data') },
    ...{ PUBLIC_URL: 'https://tenders.test', API_BASE_URL: 'http://api.test' },
  });
});
