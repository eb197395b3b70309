import { Failure } from '@/lib/backend/platform/core/failure';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import { restartSweep } from '@/lib/backend/records/sweeps/control';
import type { OperatorGroup } from '@/lib/contract/companies';
import type { Page, PageQuery } from '@/lib/contract/paging';
import type { Instant } from '@/lib/domain/time';
import { regroupSweep } from './regroup';

export async function pageOfGroups(db: Db, paging: PageQuery): Promise<Page<OperatorGroup>> {
  const query = db
    .selectFrom('operatorGroups')
    .selectAll()
    .select(({ selectFrom }) =>
      selectFrom('companies')
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .whereRef('operatorId', '=', 'operatorGroups.id')
        .whereRef('companies.id', '=', 'mainId')
        .as('companies'),
    )
    .orderBy('position');
  return mapPage(await paginate(db, query, paging), ({ id, name, words, excludes, companies }) => ({
    ...{ id, name },
    words: fromJson(words),
    excludes: fromJson(excludes),
    companies: companies ?? 0,
  }));
}

export async function editGroup(
  tx: Db,
  { id, name, words, excludes = [] }: { id: string; name: string; words: string[]; excludes?: string[] },
  now: Instant,
): Promise<void> {
  await lockNotices(tx);
  const groups = await tx.selectFrom('operatorGroups').select(['id', 'name']).execute();
  if (!groups.some((group) => group.id === id)) throw new Failure('notFound');
  if (groups.some((group) => group.id !== id && group.name === name))
    throw new Failure('conflict', { key: 'words.nameTaken', values: { name } }, 'name');
  await tx
    .updateTable('operatorGroups')
    .set({ name, words: toJson(words), excludes: toJson(excludes) })
    .where('id', '=', id)
    .execute();
  await restartSweep(tx, regroupSweep, now);
}
