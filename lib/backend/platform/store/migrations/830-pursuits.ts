import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('pursuits')
    .addColumn('id', 'text', key)
    .addColumn('ownerId', 'text', partOf('users.id'))
    .addColumn('noticeId', 'text', required)
    .addColumn('title', 'text', required)
    .addColumn('stage', 'text', required)
    .addColumn('proposal', 'text')
    .addColumn('formerStage', 'text')
    .addColumn('reason', 'text')
    .addColumn('nextStep', 'text')
    .addColumn('nextStepOn', 'text')
    .addColumn('handedById', 'text', mayName('users.id'))
    .addColumn('toldBidDeadline', 'text')
    .addColumn('toldDocumentDeadline', 'text')
    .addColumn('calendarSequence', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('createdAt', 'bigint', required)
    .addColumn('stagedAt', 'bigint', required)
    .addColumn('updatedAt', 'bigint', required)
    .execute();
  await addIndex(db, 'pursuits', 'ownerId', 'stage');
  await addIndex(db, 'pursuits', 'noticeId');
  await addIndex(db, 'pursuits', 'handedById');
  await db.schema
    .createTable('pursuitEvents')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('pursuitId', 'text', partOf('pursuits.id'))
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('what', 'text', required)
    .addColumn('reason', 'text')
    .addColumn('note', 'text')
    .addColumn('noticeId', 'text')
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'pursuitEvents', 'pursuitId');
  await db.schema
    .createTable('pursuitReminders')
    .addColumn('pursuitId', 'text', partOf('pursuits.id'))
    .addColumn('reminder', 'text', required)
    .addPrimaryKeyConstraint('pursuitReminders_key', ['pursuitId', 'reminder'])
    .execute();
}
