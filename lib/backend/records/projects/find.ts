import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';

const selectProjectId = compiledOnce((db, id: string) =>
  db.selectFrom('notices').select('projectId').where('id', '=', id),
);

/** The project that an id now stands for. It may be any that a project or one of its notices ever had. */
export async function findProjectId(db: Db, id: string): Promise<string | null> {
  const [notice] = await selectProjectId(db, id);
  if (notice) return notice.projectId;
  const heir = await db
    .selectFrom('projectAliases')
    .innerJoin('notices', 'notices.id', 'projectAliases.noticeId')
    .select('projectId')
    .where('projectAliases.id', '=', id)
    .executeTakeFirst();
  return heir?.projectId ?? null;
}

export async function requireProjectId(db: Db, id: string, field?: string): Promise<string> {
  const projectId = await findProjectId(db, id);
  if (!projectId) throw new Failure(field ? 'badInput' : 'notFound', { key: 'project.errors.notFound' }, field);
  return projectId;
}
