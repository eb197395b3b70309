import { searchField } from '@/components/ui/form/common-fields';
import { positionColumns, PositionForm } from '@/components/people/positions';
import { Empty } from '@/components/ui/empty';
import { ExportButton } from '@/components/ui/export-button';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/system/positions';

export default definePage(path, async ({ query, user, title, t }) => {
  const actions = (
    <>
      {may(user, 'position:export') && <ExportButton route="GET /sysPos/export" input={query} />}
      {may(user, 'position:add') && <PositionForm />}
    </>
  );
  return listPage({
    ...{ path, query, reply: await send('GET /sysPos/list', query) },
    name: 'positions',
    label: t('positions.list'),
    header: { title, actions, description: t('positions.description') },
    filters: { fields: [searchField(t, t('positions.searchHint'))] },
    columns: positionColumns(t, user),
    empty: <Empty title={t('positions.none')} hint={t(query.searchValue ? 'people.loosen' : 'positions.noneHint')} />,
  });
});
