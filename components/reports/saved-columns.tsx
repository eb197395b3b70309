import { DeleteButton } from '@/components/ui/form/delete-button';
import { EditDialog } from '@/components/ui/form/edit-dialog';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Row } from '@/components/ui/row';
import type { SavedReport } from '@/lib/contract/reports';
import { savingFields } from './saving';

export function savedColumns(t: Translate): Column<SavedReport>[] {
  return [
    {
      key: 'name',
      header: t('reports.saved.name'),
      card: 'title',
      cell: ({ name, address }) => <Link href={address}>{name}</Link>,
    },
    { key: 'subject', header: t('reports.saved.filters'), card: 'wide', cell: ({ subject }) => subject },
    {
      key: 'schedule',
      header: t('reports.saved.schedule'),
      cell: ({ schedule }) => t(`reports.saved.schedules.${schedule}`),
    },
    {
      ...{ key: 'actions', header: t('reports.actions'), card: 'actions', width: 260 },
      cell: ({ id, name, schedule }) => (
        <Row>
          <Form
            route="POST /workbenches/report/saved/send"
            values={{ id }}
            submit={t('reports.saved.send')}
            done={t('reports.saved.sent')}
            button={{ size: 'small', variant: 'text' }}
          />
          <EditDialog
            route="POST /workbenches/report/saved/edit"
            values={{ id }}
            title={name}
            fields={savingFields(t, name, schedule)}
          />
          <DeleteButton route="POST /workbenches/report/saved/delete" values={{ id }} name={name} />
        </Row>
      ),
    },
  ];
}
