import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { promisify } from 'node:util';
import { serve, type ServerType } from '@hono/node-server';
import { sharedWorkbench } from '@/lib/backend/people/sign-in/testing/suite';
import { createApi } from '@/lib/backend/main/api/app';
import { contract } from '@/lib/contract';
import type { CodeOrder } from '@/lib/contract/codegen';
import { listCalls } from './catalogue';

const run = promisify(execFile);
const { workbench, admin } = sharedWorkbench('sqlite');
let server: ServerType;
let baseUrl: string;

beforeAll(async () => {
  await workbench.store([{ title: '青岚市等保测评项目招标公告' }, { title: '青岚市绿化项目招标公告' }]);
  server = serve({ fetch: createApi(workbench).fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
  await once(server, 'listening');
  baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`;
});
afterAll(() => once(server.close(), 'close'));

const generate = async (order: CodeOrder) => (await admin.call('GET /codeGenerate/preview', order)).content;

function save(name: string, content: string) {
  const file = path.join(workbench.environment.WORKBENCH_DATA, name);
  writeFileSync(file, content);
  return file;
}

test('every call has a name of its own', () => {
  expect(new Set(listCalls().map(({ id }) => id)).size).toBe(Object.keys(contract).length);
});

test("calls are listed and found in the reader's language", async () => {
  const { rows } = await admin.call('GET /codeGenerate/page', { searchValue: '健康检查' });
  expect(rows).toMatchObject([{ path: '/health', summary: '健康检查' }]);
  expect(listCalls('zh-CN').filter(({ summary }) => !/\p{Script=Han}/u.test(summary))).toEqual([]);
});

test('the OpenAPI file passes a standard validator, and holds every call', async () => {
  const content = await (await admin.request('/codeGenerate/download?format=openapi')).text();
  const { stdout } = await run('node_modules/.bin/validate-api', [save('openapi.json', content)]);
  expect(JSON.parse(stdout)).toEqual({ valid: true });
  const { paths } = JSON.parse(content);
  const routes = Object.keys(paths).flatMap((at) =>
    Object.keys(paths[at]).map((method) => `${method.toUpperCase()} ${at}`),
  );
  expect(routes.sort()).toEqual(Object.keys(contract).sort());
  expect(paths['/sysDictType/add'].post.requestBody.content['application/json'].schema.required.sort()).toEqual([
    'code',
    'name',
    'sort',
  ]);
  for (const route of routes) {
    const [method, at] = route.split(' ') as [string, string];
    const inPath = paths[at][method.toLowerCase()].parameters.filter(
      (parameter: { in: string }) => parameter.in === 'path',
    );
    expect([route, inPath.length]).toEqual([route, at.split('{').length - 1]);
  }
});

test('the client compiles under strict checks, and searches, uploads and downloads on a running server', async () => {
  save('client.ts', await generate({ format: 'typescript' }));
  const program = `
    import { createClient, WorkbenchError } from './client';
    const api = createClient({ baseUrl: '${baseUrl}', token: '${admin.token}' });
    async function main() {
      const page = await api.postStrawSubjectSearch({ keyword: '等保' });
      const title: string = (await api.getStrawSubjectDetailById({ id: page.rows[0].id })).title;
      const { id } = await api.postSysFileInfoUpload({ file: new File(['内容'], '说明.txt') });
      const text = await (await api.getSysFileInfoDownload({ id })).text();
      // @ts-expect-error -- The scope is typed.
      const refused = await api.postStrawSubjectSearch({ scope: 'body' }).catch((error: WorkbenchError) => error.code);
      console.log(JSON.stringify([page.totalRows, title, text, refused]));
    }
    void main();`;
  const file = save('main.ts', program);
  const options = ['--ignoreConfig', '--strict', '--skipLibCheck', '--target', 'es2022', '--module', 'node16'];
  await run('node_modules/.bin/tsc', [...options, file]).catch(({ stdout }) => expect(stdout).toBe(''));
  const { stdout } = await run(process.execPath, [file.replace(/ts$/, 'js')]);
  expect(JSON.parse(stdout)).toEqual([1, '青岚市等保测评项目招标公告', '内容', 1012001]);
});

test('the curl example of the search works as it is written', async () => {
  const [, example, ...others] = (await generate({ format: 'curl', ids: ['postStrawSubjectSearch'] })).split('\n\n');
  const env = { ...process.env, NO_PROXY: '*', no_proxy: '*', WORKBENCH_API: baseUrl, WORKBENCH_TOKEN: admin.token };
  expect(JSON.parse((await run('sh', ['-c', example!], { env })).stdout).data.totalRows).toBe(1);
  expect(others).toEqual([]);
  await expect(generate({ format: 'curl', ids: ['nope'] })).rejects.toThrow('nope');
});
