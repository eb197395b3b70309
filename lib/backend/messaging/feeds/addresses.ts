import { publicAddress } from '@/lib/backend/platform/config/address';
import { rightsOf } from '@/lib/backend/access/actor';
import { seal, unseal } from '@/lib/backend/platform/config/sealing';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newSecret, sha256 } from '@/lib/backend/platform/core/ids';
import type { Services } from '@/lib/backend/platform/services';
import { translatorFor, type Translate } from '@/lib/backend/platform/core/wording';
import type { ActorContext } from '@/lib/backend/access/handler';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Permission } from '@/lib/contract/permissions';
import type { FeedKind } from '@/lib/domain/delivery';
import { BASE_PATH } from '@/lib/domain/wire';

/** A user has one address for each kind and subject. A kind is served by a public `GET /feeds/KIND/{token}`. */
interface Feed {
  kind: FeedKind;
  subject?: string;
}

const addressOf = async (store: Pick<Services, 'db' | 'settings'>, kind: FeedKind, token: string): Promise<string> =>
  `${(await publicAddress(store)) ?? ''}${BASE_PATH}/api/feeds/${kind}/${token}`;

export async function feedAddress(
  { db, settings, actor }: ActorContext,
  { kind, subject = '' }: Feed,
): Promise<string | null> {
  const feed = await db
    .selectFrom('feeds')
    .select('sealed')
    .where((row) => row.and({ ownerId: actor.userId, kind, subject }))
    .executeTakeFirst();
  const token = feed && unseal(settings, 'feed', feed.sealed);
  return token ? addressOf({ db, settings }, kind, token) : null;
}

export async function openFeed({ db, settings, actor }: ActorContext, { kind, subject = '' }: Feed): Promise<string> {
  const token = newSecret();
  const secret = { tokenHash: sha256(token), sealed: seal(settings, 'feed', token) };
  await db
    .insertInto('feeds')
    .values({ ownerId: actor.userId, kind, subject, ...secret })
    .onConflict((conflict) => conflict.columns(['ownerId', 'kind', 'subject']).doUpdateSet(secret))
    .execute();
  return addressOf({ db, settings }, kind, token);
}

export async function revokeFeed(db: Db, ownerId: string, { kind, subject = '' }: Feed): Promise<void> {
  await db
    .deleteFrom('feeds')
    .where((row) => row.and({ ownerId, kind, subject }))
    .execute();
}

/** Whose feed a token opens. It stops working when its owner leaves, or loses the permission. */
export async function feedReader(
  db: Db,
  { kind, token, needs }: { kind: FeedKind; token: string; needs: Permission },
): Promise<{ userId: string; subject: string; t: Translate }> {
  const feed = await db
    .selectFrom('feeds')
    .innerJoin('users', 'users.id', 'ownerId')
    .select(['ownerId', 'subject', 'locale'])
    .where((row) => row.and({ kind, tokenHash: sha256(token), status: 'active' }))
    .executeTakeFirst();
  if (!feed || !(await rightsOf(db, feed.ownerId)).permissions.includes(needs)) throw new Failure('notFound');
  return { userId: feed.ownerId, subject: feed.subject, t: translatorFor(feed.locale) };
}
