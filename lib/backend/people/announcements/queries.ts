import { sql, type SelectQueryBuilder } from 'kysely';
import type { Actor } from '@/lib/backend/access/actor';
import { inScope } from '@/lib/backend/access/scope';
import { Failure } from '@/lib/backend/platform/core/failure';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Output } from '@/lib/contract';
import type { AnnouncementRow, ReceivedAnnouncement } from '@/lib/contract/announcements';
import { ANNOUNCEMENT } from '@/lib/domain/announcements';

const HEAD = ['id', 'title', 'type', 'publishedAt'] as const;
const authorName = sql<string | null>`(select name from users where users.id = "authorId")`.as('authorName');
const ofRecipients = sql`from "announcementRecipients" where "announcementId" = announcements.id`;

export function selectManaged(db: Db, actor: Actor): SelectQueryBuilder<Schema, 'announcements', AnnouncementRow> {
  return db
    .selectFrom('announcements')
    .select([...HEAD, 'status', 'createdAt', authorName])
    .select(sql<number>`(select count(*) ${ofRecipients})`.as('recipients'))
    .select(sql<number>`(select count("readAt") ${ofRecipients})`.as('readers'))
    .where(inScope(actor, 'authorId'))
    .orderBy('createdAt', 'desc')
    .orderBy('id');
}

export async function findManaged(db: Db, actor: Actor, id: string): Promise<Output<'GET /sysNotice/detail'>> {
  const found = await selectManaged(db, actor).select(['content', 'audience']).where('id', '=', id).executeTakeFirst();
  if (!found) throw new Failure('notFound');
  return { ...found, ...fromJson(found.audience) };
}

export function selectReceived(
  db: Db,
  userId: string,
): SelectQueryBuilder<Schema, 'announcements' | 'announcementRecipients', ReceivedAnnouncement> {
  return db
    .selectFrom('announcements')
    .innerJoin('announcementRecipients', 'announcementId', 'id')
    .select([...HEAD, 'readAt', authorName])
    .where('userId', '=', userId)
    .where('status', '=', ANNOUNCEMENT.published)
    .orderBy('publishedAt', 'desc')
    .orderBy('id');
}
