import Button from '@mui/material/Button';
import { customerColumns } from '@/components/customers/columns';
import {
  customerFields,
  industryFilter,
  levelFilter,
  managerField,
  managerFilter,
} from '@/components/customers/fields';
import { ImportResult, ImportSheet } from '@/components/customers/import-sheet';
import { MatchesNote } from '@/components/customers/matches';
import { Empty } from '@/components/ui/empty';
import { EditDialog } from '@/components/ui/form/edit-dialog';
import { listPage } from '@/components/ui/list/list-page';
import { SelectionForm } from '@/components/ui/list/selection-form';
import { definePage } from '@/components/ui/page/define-page';
import { call, send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/customerEdit';

export default definePage(path, async ({ query: { added, updated, ...query }, user, title, t }) => {
  const [reply, managers] = await Promise.all([
    send('GET /workbenches/customer/page', query),
    call('GET /workbenches/customer/managers'),
  ]);
  const keyword = t('customers.keyword');
  const actions = (
    <>
      <Button href="/opportunityCheck?myCustomers=true" variant="outlined">
        {t('customers.myNotices')}
      </Button>
      {may(user, 'customer:import') && <ImportSheet list="customer" />}
      {may(user, 'customer:add') && (
        <EditDialog
          route="POST /workbenches/customer/add"
          title={t('customers.add')}
          adds
          fields={customerFields(t, managers, { managerId: user.id })}
        />
      )}
    </>
  );
  return listPage({
    ...{ path, query, reply },
    name: 'customers',
    label: t('customers.listed'),
    header: { title, description: t('customers.description'), actions },
    notes: (
      <>
        <ImportResult {...{ added, updated }} />
        <MatchesNote t={t} />
      </>
    ),
    filters: {
      fields: [{ name: 'keyword', kind: 'search', label: keyword, placeholder: keyword }],
      more: [
        levelFilter(t),
        industryFilter(t),
        ...managerFilter(t, managers),
        { name: 'unmatched', kind: 'checkbox', label: t('customers.unmatchedOnly') },
      ],
    },
    columns: customerColumns(t),
    sortedBy: 'level',
    exports: { kind: 'customers' },
    onSelection:
      managers.length > 1 && may(user, 'customer:edit') ? (
        <SelectionForm
          route="POST /workbenches/customer/assign"
          dialog={{ opener: t('customers.assign'), title: t('customers.assignTitle') }}
          fields={[managerField(t, managers)]}
          submit={t('customers.assign')}
          done={t('customers.assigned')}
          button={{ size: 'small', variant: 'outlined' }}
        />
      ) : undefined,
    empty: Object.values(query).some(Boolean) ? (
      <Empty title={t('customers.empty.filtered')}>
        <Button href={path} variant="outlined">
          {t('customers.empty.clear')}
        </Button>
      </Empty>
    ) : (
      <Empty title={t('customers.empty.title')} hint={t('customers.empty.hint')}>
        {may(user, 'keyEnterprise:query') && (
          <Button href="/keyEnterprises" variant="outlined">
            {t('enterprises.title')}
          </Button>
        )}
      </Empty>
    ),
  });
});
