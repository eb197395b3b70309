import type { Db } from '@/lib/backend/platform/store/schema';

/** 合作关系 joins the comparisons as a tab, unless an administrator has moved it, or taken their group away. */
export async function up(db: Db): Promise<void> {
  const groups = db.selectFrom('menus').select('id').where('application', '=', 'tender');
  const comparisons = await groups
    .where('code', '=', 'tender_analysis')
    .where('status', '=', 'on')
    .where('visible', '=', 1)
    .executeTakeFirst();
  if (!comparisons) return;
  await db
    .updateTable('menus')
    .set({ parentId: comparisons.id })
    .where('code', '=', 'tender_cooperation')
    .where('parentId', 'in', groups.where('code', '=', 'tender_bigData'))
    .execute();
}
