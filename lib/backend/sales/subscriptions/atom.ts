import { escapeUTF8 } from 'entities';
import { Failure } from '@/lib/backend/platform/core/failure';
import { siteAddress } from '@/lib/backend/platform/config/address';
import { itemAsHtml } from '@/lib/backend/messaging/delivery/channels/markup';
import { noticeItems } from '@/lib/backend/messaging/delivery/message';
import { feedReader } from '@/lib/backend/messaging/feeds/addresses';
import { download } from '@/lib/backend/platform/http/download';
import type { RequestContext } from '@/lib/backend/access/handler';
import { findNotices } from '@/lib/backend/sales/search/filters';
import { fromJson } from '@/lib/backend/platform/core/json';
import { startOf, type Instant } from '@/lib/domain/time';

const ENTRIES = 100;

// XML has no way to write control characters, not even as entities.
const xml = (text: string): string => escapeUTF8(text.toWellFormed().replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' '));
const element = (name: string, text: string): string => `<${name}>${xml(text)}</${name}>`;
const time = (name: string, instant: Instant): string => element(name, new Date(instant).toISOString());

export async function atomFeed({ db, settings, now, registry }: RequestContext, token: string): Promise<Response> {
  const { userId, subject, t } = await feedReader(db, { kind: 'subscription', token, needs: 'notice:query' });
  const subscription = await db
    .selectFrom('subscriptions')
    .selectAll()
    .where((row) => row.and({ id: subject, ownerId: userId }))
    .executeTakeFirst();
  if (!subscription) throw new Failure('notFound');

  const site = await siteAddress({ db, settings });
  const { query, key } = await findNotices({ db, userId, now, registry }, fromJson(subscription.filter));
  const notices = await query
    .select(['id', 'originalId', 'notices.title', 'publishedAt', 'storedAt'])
    .orderBy(key, 'desc')
    .limit(ENTRIES)
    .execute();
  const items = await noticeItems(
    db,
    notices.map(({ id }) => id),
    site,
    t,
  );
  const entries = notices.map(({ id, originalId, title, publishedAt, storedAt }) =>
    [
      '<entry>',
      element('id', `urn:tender-workbench:notice:${originalId ?? id}`),
      element('title', title),
      `<link href="${xml(`${site}/bidsDetails/${id}`)}"/>`,
      time('published', startOf(publishedAt) ?? storedAt),
      time('updated', storedAt),
      `<content type="html">${xml(itemAsHtml({ lines: [], links: [], ...items.get(id), title: undefined }))}</content>`,
      '</entry>',
    ].join(''),
  );
  const content = [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom">',
    element('id', `urn:tender-workbench:subscription:${subscription.id}`),
    element('title', subscription.name),
    `<author>${element('name', t('common.productName'))}</author>`,
    `<link href="${xml(`${site}/subscriptions/${subscription.id}`)}"/>`,
    time('updated', Math.max(subscription.createdAt, ...notices.map(({ storedAt }) => storedAt))),
    ...entries,
    '</feed>',
  ].join('\n');
  return download({ name: 'feed.atom', content, type: 'application/atom+xml; charset=utf-8', inline: true });
}
