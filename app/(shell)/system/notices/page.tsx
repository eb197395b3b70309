import Button from '@mui/material/Button';
import { managedColumns } from '@/components/messaging/announcements';
import { Empty } from '@/components/ui/empty';
import { searchField, statusFilter } from '@/components/ui/form/common-fields';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { ANNOUNCEMENT } from '@/lib/domain/announcements';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/system/notices';

export default definePage(path, async ({ query, user, title, t }) => {
  const states = Object.values(ANNOUNCEMENT).map((value) => ({ value, label: t(`announcements.states.${value}`) }));
  const actions = may(user, 'announcement:add') && (
    <Button href={`${path}/new`} variant="contained">
      {t('announcements.write')}
    </Button>
  );
  return listPage({
    ...{ path, query, reply: await send('GET /sysNotice/page', query) },
    name: 'announcements',
    label: t('announcements.list'),
    header: { title, actions, description: t('announcements.description') },
    filters: { fields: [statusFilter(t, states), searchField(t, t('announcements.heading'))] },
    columns: managedColumns(t),
    empty: <Empty title={t('announcements.none')} hint={t('announcements.noneHint')} />,
  });
});
