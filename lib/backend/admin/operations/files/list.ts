import { sql, type SelectQueryBuilder } from 'kysely';
import { inScope } from '@/lib/backend/access/scope';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate, sortDirection } from '@/lib/backend/platform/store/paging';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { FileQuery, FileRow } from '@/lib/contract/files';
import type { Page } from '@/lib/contract/paging';

type Use = 'attachment' | 'avatar' | 'editorImage' | 'other';
type Listed = Omit<FileRow, 'usedBy'> & { use: Use | null };

/** A file that is not known to be free counts as needed, so a new feature's files are safe from the start. */
const USE = sql<Use | null>`case
  when exists (select 1 from "looseFiles" where "looseFiles".id = files.id) then null
  when exists (select 1 from attachments where attachments.id = files.id) then 'attachment'
  when exists (select 1 from "policyFiles" where "policyFiles".id = files.id) then 'attachment'
  when exists (select 1 from "editorImages" where "editorImages".id = files.id) then 'editorImage'
  when exists (select 1 from users where "avatarId" = files.id) then 'avatar'
  else 'other' end`;

function visibleFiles({ db, actor }: ActorContext): SelectQueryBuilder<Schema, 'files', Listed> {
  return (
    db
      .selectFrom('files')
      .select(['id', 'name', 'size', 'sha256', 'createdAt', USE.as('use')])
      .select(sql<string | null>`(select name from users where users.id = "ownerId")`.as('ownerName'))
      .where('size', 'is not', null)
      .where(inScope(actor, 'ownerId'))
      // An order's file is for its owner alone, and only through the order, which checks their rights again.
      .where(sql<boolean>`not exists (select 1 from orders where orders."fileId" = files.id)`)
      .$narrowType<{ size: number; sha256: string }>()
  );
}

function rowOf({ use, ...file }: Listed, { t }: ActorContext): FileRow {
  return { ...file, usedBy: use && t(`files.uses.${use}`) };
}

export async function pageOfFiles(context: ActorContext, query: FileQuery): Promise<Page<FileRow>> {
  const { db } = context;
  let files = visibleFiles(context)
    .orderBy(query.sortField ?? 'createdAt', sortDirection(query, 'desc'))
    .orderBy('id');
  if (query.searchValue) files = files.where(contains(db, 'name', query.searchValue));
  if (query.unused) files = files.where('id', 'in', db.selectFrom('looseFiles').select('id'));
  return mapPage(await paginate(db, files, query), (file) => rowOf(file, context));
}

export async function findFile(context: ActorContext, id: string): Promise<FileRow> {
  const file = await visibleFiles(context).where('id', '=', id).executeTakeFirst();
  if (!file) throw new Failure('notFound');
  return rowOf(file, context);
}
