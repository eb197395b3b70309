import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Correction } from '@/lib/contract/corrections';
import type { Edit } from './slots';

export interface Edits {
  /** Made on the notice itself, in order. */
  own: Edit[];
  /** Made on another notice of its project that had the same wrong value. They overrule its own. */
  inherited: Edit[];
}

/** The edits that hold, for each of the notices. */
export async function loadEdits(db: Db, noticeIds: string[]): Promise<(noticeId: string) => Edits> {
  const own = await db
    .selectFrom('corrections')
    .select(['noticeId', 'fact', 'cell', 'value'])
    .where('noticeId', 'in', noticeIds)
    .where('undoneAt', 'is', null)
    .orderBy('id')
    .execute();
  const inherited = await db
    .selectFrom('inheritedCorrections')
    .select(['noticeId', 'edit'])
    .where('noticeId', 'in', noticeIds)
    .orderBy('correctionId')
    .execute();
  return (id) => ({
    own: own.flatMap(({ noticeId, fact, cell, value }) =>
      noticeId === id ? { fact, cell: cell && fromJson(cell), value: fromJson(value) } : [],
    ),
    inherited: inherited.flatMap(({ noticeId, edit }) => (noticeId === id ? fromJson(edit) : [])),
  });
}

/** A notice's history of corrections with those that it inherits, the latest first. */
export async function correctionsOf(db: Db, noticeId: string): Promise<Correction[]> {
  const all = db
    .selectFrom('corrections')
    .leftJoin('users as author', 'author.id', 'corrections.userId')
    .leftJoin('users as undoer', 'undoer.id', 'corrections.undoneBy')
    .selectAll('corrections')
    .select(['author.name as userName', 'undoer.name as undoneByName']);
  const own = await all.where('noticeId', '=', noticeId).execute();
  const inherited = await all
    .innerJoin('inheritedCorrections as heir', 'heir.correctionId', 'corrections.id')
    .select(['edit', 'heir.previous as replaced'])
    .where('heir.noticeId', '=', noticeId)
    .execute();
  return [
    ...own.map((row) => ({
      ...row,
      cell: row.cell && fromJson(row.cell),
      value: fromJson(row.value),
      previous: fromJson(row.previous),
      madeOn: null,
    })),
    ...inherited.map((row) => ({
      ...row,
      ...fromJson(row.edit),
      previous: fromJson(row.replaced),
      madeOn: row.noticeId,
    })),
  ].sort((a, b) => b.id - a.id);
}
