import type { Actor } from '@/lib/backend/access/actor';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { entriesOf } from '@/lib/backend/people/dictionaries/entries';
import { notify, verbatim, withdraw } from '@/lib/backend/messaging/inbox/notify';
import { keepRichText, releaseRichText } from '@/lib/backend/messaging/editor-images/store';
import { lock } from '@/lib/backend/platform/store/dialect';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { AnnouncementRow, Draft } from '@/lib/contract/announcements';
import { ANNOUNCEMENT } from '@/lib/domain/announcements';
import type { Instant } from '@/lib/domain/time';
import { recipientsOf } from './audience';
import { findManaged } from './queries';

const { draft: DRAFT, published: PUBLISHED, withdrawn: WITHDRAWN } = ANNOUNCEMENT;
const NEXT_STATUS = { [DRAFT]: PUBLISHED, [PUBLISHED]: WITHDRAWN, [WITHDRAWN]: DRAFT };

const holderOf = (id: string): string => `announcement:${id}`;

async function hold(tx: Db, actor: Actor, id: string): ReturnType<typeof findManaged> {
  await lock(tx, holderOf(id));
  return findManaged(tx, actor, id);
}

/** Adds a draft, or with an id changes it. */
export async function saveDraft(tx: Db, actor: Actor, draft: Draft & { id?: string }, now: Instant): Promise<string> {
  const { id = newId(), title, type, everyone = false, organisationIds = [], userIds = [] } = draft;
  const old = draft.id ? await hold(tx, actor, id) : null;
  if (old && old.status !== DRAFT) throw new Failure('conflict', { key: 'announcements.onlyDrafts' });
  const isOffered = (await entriesOf(tx, 'announcementTypes')).some(
    ({ code, status }) => code === type && status === 0,
  );
  if (!isOffered && type !== old?.type) throw new Failure('badInput', { key: 'input.notOffered' }, 'type');
  // Ticking people while "everyone" is still ticked is likelier a slip than a wish to reach the whole company.
  if (everyone && organisationIds.length + userIds.length > 0) {
    throw new Failure('badInput', { key: 'announcements.everyoneOrSome' }, 'everyone');
  }
  const content = await keepRichText(tx, holderOf(id), draft.content);
  const values = { title, type, content, audience: toJson({ everyone, organisationIds, userIds }) };
  await tx
    .insertInto('announcements')
    .values({ ...values, id, status: DRAFT, authorId: actor.userId, createdAt: now })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
    .execute();
  return id;
}

export async function changeStatus(
  tx: Db,
  actor: Actor,
  { id, status }: Pick<AnnouncementRow, 'id' | 'status'>,
  now: Instant,
): Promise<void> {
  const announcement = await hold(tx, actor, id);
  if (NEXT_STATUS[announcement.status] !== status) throw new Failure('conflict');
  const publishedAt = { [DRAFT]: null, [PUBLISHED]: now, [WITHDRAWN]: announcement.publishedAt }[status];
  await tx.updateTable('announcements').set({ status, publishedAt }).where('id', '=', id).execute();
  if (status === WITHDRAWN) return withdraw(tx, 'announcement', id);
  await tx.deleteFrom('announcementRecipients').where('announcementId', '=', id).execute();
  if (status === DRAFT) return;

  const to = await recipientsOf(tx, actor, announcement);
  if (to.length === 0) throw new Failure('badInput', { key: 'announcements.nobody' });
  for (const userIds of inSlices(to)) {
    await tx
      .insertInto('announcementRecipients')
      .values(userIds.map((userId) => ({ announcementId: id, userId })))
      .execute();
  }
  const content = { title: verbatim(announcement.title), link: `/announcements/${id}` };
  await notify(tx, { kind: 'announcement', to, subject: id, ...content }, now);
}

export async function deleteAnnouncement(tx: Db, actor: Actor, id: string): Promise<void> {
  if ((await hold(tx, actor, id)).status === PUBLISHED)
    throw new Failure('conflict', { key: 'announcements.withdrawFirst' });
  await releaseRichText(tx, holderOf(id));
  await tx.deleteFrom('announcements').where('id', '=', id).execute();
}
