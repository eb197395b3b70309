import Button from '@mui/material/Button';
import { areaColumns } from '@/components/platform/areas';
import { Empty } from '@/components/ui/empty';
import { searchField } from '@/components/ui/form/common-fields';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';

const path = '/system/areas';

export default definePage(path, async ({ query, title, t }) =>
  listPage({
    ...{ path, query, reply: await send('GET /sysArea/page', query) },
    name: 'areas',
    label: t('areas.list'),
    header: { title, description: t('areas.description') },
    actions: query.parentCode && (
      <Button href={path} size="small">
        {t('areas.toProvinces')}
      </Button>
    ),
    filters: { fields: [searchField(t, t('admin.nameOrCode'))] },
    columns: areaColumns(t),
    empty: <Empty title={t('admin.noRecords')} hint={t('people.loosen')} />,
  }),
);
