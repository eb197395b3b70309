import type { Selectable, Updateable } from 'kysely';
import type { Actor } from '@/lib/backend/access/actor';
import { inScope } from '@/lib/backend/access/scope';
import { Failure } from '@/lib/backend/platform/core/failure';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { ImportState, ImportWay } from '@/lib/domain/import-fields';
import type { Instant } from '@/lib/domain/time';
import type { Choices } from '../columns/mapping';
import type { Survey } from '../findings';
import type { SurveyOptions } from '../survey';

export type Import = Selectable<Schema['imports']>;
export type NamedImport = Import & { name: string; createdAt: Instant; owner: string | null };

interface NewImport {
  name: string;
  way: ImportWay;
  ownerId: string | null;
  choices: Choices;
  fileId?: string;
  /** One that its caller has surveyed begins as `importing`. */
  survey?: Survey;
}

export async function createImport(tx: Db, given: NewImport, now: Instant): Promise<string> {
  const { name, way, ownerId, choices, fileId, survey } = given;
  const { id } = await createBatch(tx, { kind: 'import', name, ownerId }, now);
  const progress = survey ? { state: 'importing' as const, ...surveyed(survey) } : { state: 'surveying' as const };
  await tx
    .insertInto('imports')
    .values({ id, way, fileId, choices: toJson(choices), changedAt: now, ...progress })
    .execute();
  return id;
}

export const surveyed = (survey: Survey): Pick<Import, 'survey' | 'rows' | 'layout'> => ({
  survey: toJson(survey),
  rows: survey.rows,
  layout: Object.keys(survey.mapping ?? {}).length > 0 ? (survey.layout ?? null) : null,
});

/** A mapping is remembered for as long as the import that used it stands. */
export function surveyOptions(db: Db, now: Instant): SurveyOptions {
  const imported = db.selectFrom('imports').select('survey').where('state', '=', 'done');
  return {
    now,
    async recall(layout) {
      const last = await imported.where('layout', '=', layout).orderBy('changedAt', 'desc').limit(1).executeTakeFirst();
      return last?.survey ? fromJson(last.survey).mapping : undefined;
    },
  };
}

/** Changes an import only while it is in one of these states, and tells whether it was. */
export async function changeIfIn(
  tx: Db,
  id: string,
  states: ImportState[],
  changes: Updateable<Schema['imports']> & { changedAt: Instant },
): Promise<boolean> {
  const update = tx.updateTable('imports').set(changes).where('id', '=', id).where('state', 'in', states);
  return (await update.executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

export async function dropUpload(tx: Db, id: string): Promise<void> {
  await tx
    .deleteFrom('files')
    .where('id', 'in', tx.selectFrom('imports').select('fileId').where('id', '=', id))
    .execute();
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- A joined query's type cannot be written out.
export function importsSeenBy(db: Db, actor: Actor) {
  return db
    .selectFrom('imports')
    .innerJoin('batches', 'batches.id', 'imports.id')
    .leftJoin('users', 'users.id', 'batches.ownerId')
    .select(['batches.name', 'batches.createdAt', 'users.name as owner'])
    .where(inScope(actor, 'batches.ownerId'));
}

export async function findImport(db: Db, actor: Actor, id: string): Promise<NamedImport> {
  const found = await importsSeenBy(db, actor).selectAll('imports').where('imports.id', '=', id).executeTakeFirst();
  if (!found) throw new Failure('notFound');
  return found;
}
