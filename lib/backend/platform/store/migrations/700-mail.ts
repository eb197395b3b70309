import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('editorImages')
    .addColumn('id', 'text', (column) => partOf('files.id')(column).primaryKey())
    .execute();
  await db.schema
    .createTable('editorImageUses')
    .addColumn('holder', 'text', required)
    .addColumn('imageId', 'text', partOf('editorImages.id'))
    .addPrimaryKeyConstraint('editorImageUses_key', ['holder', 'imageId'])
    .execute();
  await db.schema
    .createTable('mails')
    .addColumn('id', 'text', key)
    .addColumn('recipient', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('html', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('problem', 'text')
    .addColumn('senderId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .addColumn('sentAt', 'bigint')
    .execute();
  await addIndex(db, 'mails', 'createdAt');
}
