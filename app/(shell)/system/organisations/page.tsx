import { AddDepartment, departmentColumns } from '@/components/people/organisations';
import { Empty } from '@/components/ui/empty';
import { ExportButton } from '@/components/ui/export-button';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/system/organisations';

export default definePage(path, async ({ query, user, title, t }) => {
  const reply = await send('GET /sysOrg/list');
  const all = reply.data ?? [];
  const actions = (
    <>
      {may(user, 'organisation:export') && <ExportButton route="GET /sysOrg/export" />}
      {may(user, 'organisation:add') && all.length > 0 && <AddDepartment all={all} />}
    </>
  );
  return listPage({
    ...{ path, query, reply },
    name: 'organisations',
    label: t('organisations.list'),
    header: { title, actions, description: t('organisations.description') },
    columns: departmentColumns(t, user, all),
    empty: <Empty title={t('organisations.none')} hint={t('organisations.noneHint')} />,
  });
});
