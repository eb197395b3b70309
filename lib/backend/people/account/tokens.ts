import { refuseTokens, startSession } from '@/lib/backend/access/sessions';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import type { PersonalToken } from '@/lib/contract/account';
import { DAY } from '@/lib/domain/time';

const MAX_TOKENS = 20;

export async function tokensOf({ db, actor, now }: ActorContext): Promise<PersonalToken[]> {
  const tokens = await db
    .selectFrom('sessions')
    .select(['id', 'tokenName as name', 'createdAt', 'lastUsedAt', 'expiresAt'])
    .where('userId', '=', actor.userId)
    .where('tokenName', 'is not', null)
    .$narrowType<{ name: string }>()
    .orderBy('createdAt', 'desc')
    .execute();
  return tokens.map((token) => ({ ...token, expired: token.expiresAt <= now }));
}

export async function createToken(context: ActorContext, tokenName: string, days: number): Promise<string> {
  const { db, actor, client, now } = context;
  refuseTokens(context);
  if ((await tokensOf(context)).length >= MAX_TOKENS) {
    throw new Failure('conflict', { key: 'account.tokens.tooMany', values: { limit: MAX_TOKENS } });
  }
  return startSession(db, actor.userId, client, now, { tokenName, expiresAt: now + days * DAY });
}
