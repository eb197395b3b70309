import { watchColumns } from '@/components/watches/columns';
import { monitoringHeader, watchFilters } from '@/components/watches/frame';
import { watchGroups } from '@/components/ui/company/watch-fields';
import { Empty } from '@/components/ui/empty';
import { Form } from '@/components/ui/form/form';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';

const path = '/addWatchedCompany/list';

export default definePage(path, async ({ query, title, t }) => {
  const [reply, watches] = await Promise.all([
    send('POST /workbenches/company/monitor/searchCompanyList', query),
    watchGroups(),
  ]);
  const group = watches.groups.find((name) => name === query.group);
  return listPage({
    ...{ path, query, reply },
    name: 'watches',
    label: title,
    header: monitoringHeader(t, path, watches),
    filters: {
      fields: [{ name: 'companyName', kind: 'search', label: t('watches.name'), placeholder: t('watches.name') }],
      more: watchFilters(t, watches.groups, ['kind', 'group']),
    },
    actions: group && (
      <Form
        route="POST /workbenches/company/monitor/renameGroup"
        values={{ group }}
        dialog={{ opener: t('watches.rename'), title: t('watches.rename') }}
        fields={[{ name: 'name', label: t('watches.group'), value: group, hint: t('watches.renameHint') }]}
        submit={t('people.save')}
        next={path}
        button={{ size: 'small' }}
      />
    ),
    columns: watchColumns(t, watches.groups),
    empty:
      watches.total > 0 ? (
        <Empty title={t('watches.noneFound')} />
      ) : (
        <Empty title={t('watches.none')} hint={t('watches.noneHint')} />
      ),
  });
});
