import Button from '@mui/material/Button';
import { customerFields } from '@/components/customers/fields';
import { CustomerRecord } from '@/components/customers/record';
import { Empty } from '@/components/ui/empty';
import { DeleteButton } from '@/components/ui/form/delete-button';
import { EditDialog } from '@/components/ui/form/edit-dialog';
import { DataList } from '@/components/ui/list/data-list';
import { noticeColumns } from '@/components/ui/notice/columns';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { namedAddress } from '@/lib/domain/company-addresses';
import { awardsAddress, customerAddress } from '@/lib/domain/customers';
import { call, send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export default definePage('/customerEdit/{id}', async ({ params: { id }, query, user, t }) => {
  const [customer, managers, notices] = await Promise.all([
    call('GET /workbenches/customer/detail', { id }),
    call('GET /workbenches/customer/managers'),
    send('POST /workbenches/straw/subject/search', { ...query, customerId: id }),
  ]);
  const { name, version } = customer;
  const company = customer.units.find((unit) => unit.id === customer.companyId);
  const actions = (
    <>
      {company && (
        <Button
          href={namedAddress('/portrayalDetail', company, { branches: customer.subUnits || null })}
          variant="outlined"
        >
          {t('customers.portrait')}
        </Button>
      )}
      <Button href={awardsAddress({ customerId: id })} variant="outlined">
        {t('awards.title')}
      </Button>
      {may(user, 'customer:edit') && (
        <EditDialog
          route="POST /workbenches/customer/edit"
          title={t('customers.edit')}
          adds
          values={{ id, version }}
          fields={customerFields(t, managers, customer)}
        />
      )}
      {may(user, 'customer:delete') && (
        <DeleteButton
          route="POST /workbenches/customer/delete"
          values={{ id }}
          name={name}
          next="/customerEdit"
          button={{ color: 'inherit' }}
        />
      )}
    </>
  );
  return (
    <Page title={name} actions={actions}>
      <CustomerRecord customer={customer} />
      {notices.success && (
        <DataList
          path={customerAddress(id)}
          query={query}
          name="notices"
          label={t('customers.notices')}
          page={notices.data}
          columns={noticeColumns(t)}
          sortedBy="publishedAt"
          empty={<Empty title={t('customers.unmatched')} hint={t('customers.unmatchedHint')} />}
        />
      )}
    </Page>
  );
});
