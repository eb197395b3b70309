import type { RequestContext } from '@/lib/backend/access/handler';
import { asFailure } from '@/lib/backend/platform/http/reply';
import { toJson } from '@/lib/backend/platform/core/json';
import type { SignInEntry } from '@/lib/contract/logs';
import { isMobilePhone, normalizePhone } from '@/lib/domain/phone';
import { MINUTE } from '@/lib/domain/time';

/** `phone` is as it was typed. Give `error` when the attempt was refused. */
export async function logSignIn(
  { db, now, client, log }: RequestContext,
  { event, phone: typed = '', error }: { event: SignInEntry['event']; phone?: string; error?: unknown },
): Promise<void> {
  // Anything else may be a password in the wrong field.
  const phone = isMobilePhone(normalizePhone(typed)) ? normalizePhone(typed) : null;
  const failure = error === undefined ? null : asFailure(error);
  try {
    if (failure?.kind === 'tooFrequent') {
      // Guesses during a wait cost their sender nothing, so they could fill the log.
      const recent = db
        .selectFrom('signIns')
        .select('id')
        .where('createdAt', '>', now - MINUTE);
      if (await recent.where('address', '=', client.address).limit(1).executeTakeFirst()) return;
    }
    const user = await db
      .selectFrom('users')
      .select(['id', 'name'])
      .where('phone', '=', phone ?? '')
      .executeTakeFirst();
    const entry = { event, phone, userId: user?.id, userName: user?.name, problem: failure && toJson(failure.wording) };
    await db
      .insertInto('signIns')
      .values({ ...entry, ...client, createdAt: now })
      .execute();
  } catch (cause) {
    log.error({ err: cause }, 'sign-in not logged');
  }
}
