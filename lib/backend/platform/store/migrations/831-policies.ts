import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('policies')
    .addColumn('id', 'text', key)
    .addColumn('title', 'text', required)
    .addColumn('issuer', 'text')
    .addColumn('documentNo', 'text')
    .addColumn('publishedOn', 'text', required)
    .addColumn('expiresOn', 'text')
    .addColumn('region', 'text')
    .addColumn('industries', 'text', required)
    .addColumn('url', 'text')
    .addColumn('version', 'integer', required)
    .addColumn('editorId', 'text', mayName('users.id'))
    .addColumn('updatedAt', 'bigint', required)
    .addColumn('searchText', 'text', required)
    .addColumn('content', 'text', required)
    .execute();
  await addIndex(db, 'policies', 'publishedOn');
  await db.schema
    .createTable('policyFiles')
    .addColumn('id', 'text', (column) => partOf('files.id')(column).primaryKey())
    .addColumn('policyId', 'text', partOf('policies.id'))
    .addColumn('problem', 'text')
    .addColumn('searchText', 'text', required)
    .addColumn('text', 'text', required)
    .execute();
  await addIndex(db, 'policyFiles', 'policyId');
}
