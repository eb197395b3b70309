import type { Actor } from '@/lib/backend/access/actor';
import type { Failure } from '@/lib/backend/platform/core/failure';
import type { StoredFile } from '@/lib/backend/platform/files/store';
import { changesBetween, type Snapshot } from '@/lib/backend/admin/operations/logs/changes';
import { namesIn, subjectIn, withNames, type Names } from '@/lib/backend/admin/operations/logs/names';
import { toJson } from '@/lib/backend/platform/core/json';
import { FAILURES } from '@/lib/domain/failures';
import type { RequestContext } from '@/lib/backend/access/handler';

const SECRET_NAME = /pass|pwd|secret|token|ticket|webhook|verifyCode|^code$/i;
const MAX_LOGGED_INPUT = 4000;

export interface Operation {
  route: string;
  input?: unknown;
  failure?: Failure;
  /** The record as its `detail` call showed it. Replies hold no secrets, so neither do these. */
  before?: Snapshot;
  after?: Snapshot;
  /** Looked up before the call, which may delete the records. */
  names?: Names;
}

export async function logOperation(
  { db, now, client, log, actor, file, t }: RequestContext & { actor: Actor | null; file?: StoredFile },
  { route, input = {}, failure, before, after, names: earlier = new Map() }: Operation,
): Promise<void> {
  const masked = JSON.stringify(input, (name, value: unknown) => (SECRET_NAME.test(name) ? '***' : value));
  const { name, title, subject, value, role, toId } = { ...(input as Snapshot), ...before, ...after };
  const later = await namesIn(db, before, after).catch(() => []);
  const names = new Map([...earlier, ...later]);
  const titles = [title, name, (role as Snapshot)?.name, subject, value, file?.name];
  const heir = names.get(toId as string);
  const changes = changesBetween(withNames(before, names), withNames(after, names));
  if (heir) changes.unshift({ field: 'toId', before: null, after: heir });
  await db
    .insertInto('operations')
    .values({
      ...{ route, userId: actor?.userId, userName: actor?.name, address: client.address, createdAt: now },
      input: masked.slice(0, MAX_LOGGED_INPUT).toWellFormed(),
      code: failure ? FAILURES[failure.kind].code : 200,
      problem: failure && toJson(failure.wording),
      subject: titles.find((text) => typeof text === 'string') ?? subjectIn(input as Snapshot, names, t),
      changes: toJson(failure ? [] : changes),
    })
    .execute()
    // The operation has happened, so its caller must still hear how it went.
    .catch((error: unknown) => log.error({ err: error, route }, 'operation not logged'));
}
