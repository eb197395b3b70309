import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD, type Workbench } from '@/e2e/support/workbench';
import { hashPassword } from '@/lib/backend/people/sign-in/passwords';
import { createUser } from '@/lib/backend/people/sign-in/users';
import { SECOND } from '@/lib/domain/time';
import { cookieOf, readPage } from './served';
import type { PageKind, Visits } from './visits';

/** One request, in the time of `performance.now()`. */
export interface Visit {
  start: number;
  end: number;
  fault?: string;
}

export const READING_TIME = 15 * SECOND;

/** The cookies of so many new sales users, each signed in through the gateway. */
export async function signInCrowd({ url, inStore }: Workbench, size: number): Promise<string[]> {
  const phones = Array.from({ length: size }, (_, at) => String(13_700_000_000 + at));
  const user = { name: '林小舟', roleIds: ['sales'], passwordHash: await hashPassword(PASSWORD) };
  await inStore(async ({ db, clock }) => {
    for (const phone of phones) await createUser(db, { ...user, phone }, clock.now());
  });
  const cookies: string[] = [];
  for (const phone of phones) cookies.push(await cookieOf(url, { phone, password: PASSWORD }));
  return cookies;
}

export async function visit(work: () => Promise<unknown>): Promise<Visit> {
  const start = performance.now();
  const fault = await work().then(
    () => undefined,
    (error: Error) => String(error.cause ?? error),
  );
  return { start, end: performance.now(), fault };
}

const ROUTINE: PageKind[] = ['home', 'list', 'notice', 'list', 'notice'];

/** Each user opens the home page, searches and notices in turn, and reads for a while in between. */
export async function browse(url: string, cookies: string[], pages: Visits, end: number): Promise<Visit[]> {
  const visits: Visit[] = [];
  const turns = { home: 0, list: 0, notice: 0 };
  await Promise.all(
    cookies.map(async (cookie, user) => {
      await sleep((user / cookies.length) * READING_TIME);
      for (let step = user; performance.now() < end; step++) {
        const kind = ROUTINE[step % ROUTINE.length] ?? 'home';
        visits.push(await visit(() => readPage(url + pages[kind](turns[kind]++), cookie)));
        await sleep(Math.min(READING_TIME, Math.max(end - performance.now(), 0)));
      }
    }),
  );
  return visits;
}
