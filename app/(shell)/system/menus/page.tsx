import Button from '@mui/material/Button';
import { menusAddress } from '@/components/platform/fields';
import { menuColumns, menuLines } from '@/components/platform/menu-list';
import { Empty } from '@/components/ui/empty';
import { searchField } from '@/components/ui/form/common-fields';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { PageTabs } from '@/components/ui/page/page-tabs';
import { toQuery } from '@/lib/domain/route';
import { single } from '@/lib/web/addresses';
import { call, send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/system/menus';

export default definePage(path, async ({ query, user, title, t }) => {
  const apps = await call('GET /sysApp/list');
  const application = single(query.application) || (apps[0]?.code ?? '');
  const reply = await send('GET /sysMenu/list', { ...query, application });
  const tabs = apps.map(({ code, name }) => ({ href: menusAddress(code), label: name }));
  return listPage({
    ...{ path, query, reply: reply.success ? { ...reply, data: menuLines(reply.data) } : reply },
    name: 'menus',
    label: t('menuAdmin.list'),
    header: {
      title,
      description: t('menuAdmin.description'),
      extra: <PageTabs label={t('menuAdmin.application')} tabs={tabs} current={menusAddress(application)} />,
      actions: may(user, 'menu:add') && (
        <Button href={`${path}/new${toQuery({ application })}`} variant="contained">
          {t('menuAdmin.add')}
        </Button>
      ),
    },
    filters: { fields: [{ ...searchField(t, t('admin.name')), name: 'name' }] },
    columns: menuColumns(t, user),
    empty: <Empty title={t('menuAdmin.none')} hint={t(query.name ? 'people.loosen' : 'menuAdmin.noneHint')} />,
  });
});
