import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newSecret, sha256 } from '@/lib/backend/platform/core/ids';
import type { ActorContext, RequestContext } from '@/lib/backend/access/handler';
import type { Output } from '@/lib/contract';
import { MINUTE } from '@/lib/domain/time';
import { siteConfig } from './config';
import { menusOf } from './user-menus';

const TICKET_LIFETIME = MINUTE;

/** It may stand in the query, or in the fragment of a site that routes by it. */
const TOKEN_PARAMETER = /([?&]token)(=[^&#]*)?(?=[&#]|$)/;

export async function openFrame(context: ActorContext, id: string): Promise<Output<'POST /web/frame/open'>> {
  const { db, actor } = context;
  const item = (await menusOf(db, actor, actor.locale)).find((entry) => entry.id === id && entry.component === 'frame');
  if (!item) {
    const frames = db.selectFrom('menus').select('id').where('kind', '=', 'frame').where('status', '=', 'on');
    throw new Failure((await frames.where('id', '=', id).executeTakeFirst()) ? 'forbidden' : 'notFound');
  }
  const address = URL.parse(item.meta.link ?? '');
  if (!address || !/^https?:$/.test(address.protocol)) throw new Failure('notFound');

  const frame = { title: item.meta.title, url: address.href, ticketWithheld: false };
  if (!TOKEN_PARAMETER.test(address.href)) return frame;
  const { ticketHosts } = await readConfig(context, siteConfig);
  if (!ticketHosts.includes(address.host)) return { ...frame, ticketWithheld: true };
  const ticket = await issueTicket(context, address.host);
  return { ...frame, url: address.href.replace(TOKEN_PARAMETER, `$1=${ticket}`) };
}

async function issueTicket({ db, actor, now }: ActorContext, host: string): Promise<string> {
  const ticket = newSecret();
  await db.deleteFrom('frameTickets').where('expiresAt', '<=', now).execute();
  await db
    .insertInto('frameTickets')
    .values({ ticketHash: sha256(ticket), sessionId: actor.sessionId, host, expiresAt: now + TICKET_LIFETIME })
    .execute();
  return ticket;
}

export async function redeemTicket(
  { db, now }: RequestContext,
  ticket: string,
): Promise<Output<'POST /web/frame/redeem'>> {
  const spent = await db
    .deleteFrom('frameTickets')
    .where('ticketHash', '=', sha256(ticket))
    .where('expiresAt', '>', now)
    .returning(['sessionId', 'host'])
    .executeTakeFirst();
  const user =
    spent &&
    (await db
      .selectFrom('sessions')
      .innerJoin('users', 'users.id', 'sessions.userId')
      .select(['users.id', 'users.name', 'users.phone'])
      .where('sessions.id', '=', spent.sessionId)
      .where('users.status', '=', 'active')
      .executeTakeFirst());
  if (!user) throw new Failure('forbidden', { key: 'menus.ticketInvalid' });
  return { host: spent.host, user };
}
