import { once } from 'node:events';
import { createServer, get, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { compressWhole } from './whole-page';

const server = createServer((request, response) => {
  compressWhole(request, response);
  response.setHeader('content-type', request.url === '/text' ? 'text/plain' : 'text/html; charset=utf-8');
  if (request.url === '/sized') response.setHeader('content-length', 9);
  response.flushHeaders();
  response.write(Buffer.from('标'));
  response.write('讯');
  response.end('台');
});

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

test.each([
  ['/page', 'gzip, deflate, br', 'gzip'],
  ['/page', 'gzip;q=0.5', 'gzip'],
  ['/page', 'gzip;q=0, identity', undefined],
  ['/page', 'identity', undefined],
  ['/sized', 'gzip', undefined],
  ['/text', 'gzip', undefined],
])('%s arrives whole for a client that takes %s', async (path, taken, encoding) => {
  const { port } = server.address() as AddressInfo;
  const asked = get({ host: '127.0.0.1', port, path, agent: false, headers: { 'accept-encoding': taken } });
  const [reply] = (await once(asked, 'response')) as [IncomingMessage];
  const body = await buffer(reply);
  expect([reply.headers['content-encoding'], String(encoding ? gunzipSync(body) : body)]).toEqual([encoding, '标讯台']);
});
