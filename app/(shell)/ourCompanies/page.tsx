import type { ReactNode } from 'react';
import { CompanyLink } from '@/components/ui/company-link';
import { Empty } from '@/components/ui/empty';
import { Form } from '@/components/ui/form/form';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { Tag } from '@/components/ui/tag';
import type { OurCompany } from '@/lib/contract/our-company';
import { send } from '@/lib/web/api';

const path = '/ourCompanies';

export default definePage(path, async ({ query, title, t }) => {
  const kinds = (['own', 'partner'] as const).map((value) => ({ value, label: t(`us.kinds.${value}`) }));
  const adding = (
    <Form
      route="POST /workbenches/ourCompany/add"
      dialog={{ opener: t('us.add'), title: t('us.add') }}
      button={{ variant: 'contained' }}
      fields={[
        { name: 'name', label: t('companies.name'), hint: t('us.nameHint'), suggest: 'company', required: true },
        { name: 'kind', label: t('us.kind'), kind: 'radio', options: kinds, value: 'own' },
      ]}
      submit={t('words.save')}
    />
  );
  const removing = ({ id, name }: OurCompany): ReactNode => (
    <Form
      route="POST /workbenches/ourCompany/delete"
      values={{ id }}
      dialog={{ opener: t('us.remove'), title: t('us.removeTitle'), text: name }}
      button={{ size: 'small', color: 'inherit' }}
      submit={t('us.remove')}
    />
  );
  return listPage<OurCompany>({
    ...{ path, query, reply: await send('GET /workbenches/ourCompany/list') },
    name: 'ourCompanies',
    label: title,
    header: { title, description: t('us.description'), actions: adding },
    columns: [
      {
        key: 'name',
        header: t('companies.name'),
        card: 'title',
        cell: (row) => (row.branches === null ? row.name : <CompanyLink {...row} />),
      },
      { key: 'kind', header: t('us.kind'), width: 120, card: 'bare', cell: ({ kind }) => t(`us.kinds.${kind}`) },
      {
        key: 'branches',
        header: t('us.branches'),
        width: 200,
        cell: ({ branches }) => (branches === null ? <Tag tone="orange">{t('us.unseen')}</Tag> : String(branches)),
      },
      { key: 'actions', header: t('words.actions'), width: 100, card: 'actions', cell: removing },
    ],
    empty: <Empty title={t('us.none')} hint={t('us.noneHint')} />,
  });
});
