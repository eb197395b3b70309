import { ADMINISTRATOR, PASSWORD } from '@/e2e/support/workbench';
import type { Input, Output, Route } from '@/lib/contract';
import { toRequest } from '@/lib/domain/route';
import { SEARCH } from './queries';
import { cookieOf } from './served';

const FIRST_PASSWORD = 'First-pass-1';
/** Provinces that the real notices cover. */
const REGIONS = ['33', '23', '42', '32', '34', '35', '31', '36'];

/** A call through the gateway, as a browser makes it. */
export async function callWith<R extends Route>(
  url: string,
  cookie: string,
  route: R,
  input: Input<R>,
): Promise<Output<R>> {
  const { address, headers, ...request } = toRequest(route, input);
  const reply = await fetch(`${url}/api${address}`, { ...request, headers: { ...headers, cookie } });
  if (!reply.ok) throw new Error(`${route}: ${await reply.text()}`);
  return ((await reply.json()) as { data: Output<R> }).data;
}

/** The cookies of new sales users, each with a province and followed projects. Only the API is used, so any version will do. */
export async function signInStaff(url: string, size: number): Promise<string[]> {
  const administrator = await cookieOf(url, ADMINISTRATOR);
  const cookies: string[] = [];
  for (let at = 0; at < size; at++) {
    const phone = String(13_700_000_000 + at);
    const user = { phone, name: '林小舟', roleIds: ['sales'], password: FIRST_PASSWORD };
    await callWith(url, administrator, 'POST /sysUser/add', user);
    const first = await cookieOf(url, user);
    await callWith(url, first, 'POST /workbenches/companyUser/updatePwd', { oldPwd: FIRST_PASSWORD, newPwd: PASSWORD });
    const cookie = await cookieOf(url, { phone, password: PASSWORD });
    await callWith(url, cookie, 'POST /workbenches/search/fit', { regions: [REGIONS[at % REGIONS.length] ?? ''] });
    const { rows } = await callWith(url, cookie, SEARCH, { keyword: '系统', type: 200, pageNo: at + 1, pageSize: 3 });
    await callWith(url, cookie, 'POST /workbenches/pursuit/follow', { ids: rows.map(({ id }) => id) });
    cookies.push(cookie);
  }
  return cookies;
}
