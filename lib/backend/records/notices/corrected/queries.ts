import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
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

const NAMES = ['author.name as userName', 'undoer.name as undoneByName'] as const;

const selectOwn = compiledOnce((db, noticeId: string) =>
  db
    .selectFrom('corrections')
    .leftJoin('users as author', 'author.id', 'corrections.userId')
    .leftJoin('users as undoer', 'undoer.id', 'corrections.undoneBy')
    .selectAll('corrections')
    .select(NAMES)
    .where('noticeId', '=', noticeId),
);

const selectInherited = compiledOnce((db, noticeId: string) =>
  db
    .selectFrom('inheritedCorrections as heir')
    .innerJoin('corrections', 'corrections.id', 'heir.correctionId')
    .leftJoin('users as author', 'author.id', 'corrections.userId')
    .leftJoin('users as undoer', 'undoer.id', 'corrections.undoneBy')
    .selectAll('corrections')
    .select([...NAMES, 'edit', 'heir.previous as replaced'])
    .where('heir.noticeId', '=', noticeId),
);

/** A notice's history of corrections with those that it inherits, the latest first. */
export async function correctionsOf(db: Db, noticeId: string): Promise<Correction[]> {
  const [own, inherited] = await Promise.all([selectOwn(db, noticeId), selectInherited(db, noticeId)]);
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
