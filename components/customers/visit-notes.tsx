import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { DeleteButton } from '@/components/ui/form/delete-button';
import { Form } from '@/components/ui/form/form';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { SmallTable } from '@/components/ui/small-table';
import type { UserInfo } from '@/lib/contract/session';
import { formatDay } from '@/lib/domain/time';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export async function VisitNotes({ companyId, user }: { companyId: string; user: UserInfo }): Promise<ReactNode> {
  if (!may(user, 'customer:query')) return null;
  const [t, visits] = await Promise.all([
    getTranslations('visit'),
    call('GET /workbenches/customer/visits', { companyId }),
  ]);
  const mayEdit = may(user, 'customer:edit');
  const add = (
    <div className="no-print">
      <Form
        key={visits.length}
        route="POST /workbenches/customer/addVisit"
        values={{ companyId }}
        fields={[
          {
            name: 'note',
            kind: 'textarea',
            rows: 4,
            label: t('notes.note'),
            placeholder: t('notes.example'),
            required: true,
          },
          { name: 'day', kind: 'date', label: t('day'), value: formatDay(user.now) },
        ]}
        dialog={{ opener: t('notes.add'), title: t('notes.add') }}
        button={{ size: 'small', variant: 'outlined' }}
        submit={t('notes.save')}
        done={t('notes.added')}
      />
    </div>
  );
  return (
    <Panel title={t('notes.title')} actions={mayEdit && add}>
      {visits.length === 0 ? (
        t('notes.none')
      ) : (
        <SmallTable
          label={t('notes.title')}
          rows={visits}
          columns={[
            {
              key: 'note',
              header: t('notes.note'),
              card: 'title',
              cell: ({ note }) => <span style={{ whiteSpace: 'pre-wrap' }}>{note}</span>,
            },
            { key: 'day', header: t('day'), width: 104, card: 'bare', cell: ({ day }) => day },
            {
              ...{ key: 'owner', header: t('notes.by'), width: 160, card: 'bare' },
              cell: ({ id, day, owner }) => (
                <Row>
                  {owner}
                  {mayEdit && (
                    <div className="no-print">
                      <DeleteButton
                        route="POST /workbenches/customer/deleteVisit"
                        values={{ id }}
                        name={`${day} ${owner}`}
                      />
                    </div>
                  )}
                </Row>
              ),
            },
          ]}
        />
      )}
    </Panel>
  );
}
