import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, partOf, required } from './columns';

const FIRST_SYNONYMS = [
  ['等保', '等级保护'],
  ['密评', '密码应用安全性评估'],
  ['信创', '信息技术应用创新'],
  ['运维', '运行维护'],
  ['IDC', '互联网数据中心'],
  ['智算', '智能计算'],
  ['物联网', 'IoT'],
  ['雪亮工程', '公共安全视频监控'],
];

export async function up(db: Db): Promise<void> {
  await db.schema.createTable('synonyms').addColumn('id', 'text', key).addColumn('words', 'text', required).execute();
  await db
    .withTables<{ first: { id: string; words: string } }>()
    .insertInto('synonyms' as 'first')
    .values(FIRST_SYNONYMS.map((words, at) => ({ id: `first-${at}`, words: JSON.stringify(words) })))
    .execute();
  await db.schema
    .createTable('noticeMarks')
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('mark', 'text', required)
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('markedAt', 'bigint', required)
    .addPrimaryKeyConstraint('noticeMarks_key', ['userId', 'mark', 'noticeId'])
    .execute();
  await addIndex(db, 'noticeMarks', 'noticeId');
  await db.schema
    .createTable('searches')
    .addColumn('userId', 'text', partOf('users.id'))
    .addColumn('day', 'text', required)
    .addColumn('keyword', 'text', required)
    .addColumn('searchedAt', 'bigint', required)
    .addColumn('cleared', 'integer', required)
    .addPrimaryKeyConstraint('searches_key', ['userId', 'day', 'keyword'])
    .execute();
  await db.schema
    .createTable('fitProfiles')
    .addColumn('userId', 'text', (column) => partOf('users.id')(column).primaryKey())
    .addColumn('profile', 'text', required)
    .execute();
}
