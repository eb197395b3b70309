import type { ReactNode } from 'react';
import { Empty } from '@/components/ui/empty';
import { Form } from '@/components/ui/form/form';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { Row } from '@/components/ui/row';
import type { SynonymSet } from '@/lib/contract/search';
import { send } from '@/lib/web/api';

const path = '/synonyms';

export default definePage(path, async ({ query, title, t }) => {
  const editing = (set?: SynonymSet): ReactNode => (
    <Form
      route="POST /workbenches/synonym/save"
      values={{ id: set?.id }}
      dialog={{ opener: t(set ? 'words.edit' : 'synonyms.add'), title: t(set ? 'synonyms.edit' : 'synonyms.add') }}
      button={set ? { size: 'small' } : { variant: 'contained' }}
      fields={[{ name: 'words', label: title, hint: t('synonyms.hint'), value: set?.words.join(' '), required: true }]}
      submit={t('words.save')}
      done={t('synonyms.saved')}
    />
  );
  const deleting = ({ id, words }: SynonymSet): ReactNode => (
    <Form
      route="POST /workbenches/synonym/delete"
      values={{ id }}
      dialog={{ opener: t('synonyms.delete'), title: t('synonyms.deleteTitle'), text: words.join('、') }}
      button={{ size: 'small', color: 'inherit' }}
      submit={t('synonyms.delete')}
    />
  );
  return listPage<SynonymSet>({
    ...{ path, query, reply: await send('GET /workbenches/synonym/page', query) },
    name: 'synonyms',
    label: title,
    header: { title, description: t('synonyms.description'), actions: editing() },
    filters: {
      fields: [{ name: 'keyword', label: t('search.keyword'), kind: 'search', placeholder: t('search.keyword') }],
    },
    columns: [
      { key: 'words', header: title, card: 'title', cell: ({ words }) => words.join('、') },
      {
        ...{ key: 'actions', header: t('words.actions'), width: 120, card: 'actions' },
        cell: (set) => (
          <Row>
            {editing(set)}
            {deleting(set)}
          </Row>
        ),
      },
    ],
    empty: <Empty title={t('synonyms.none')} hint={t('synonyms.description')} />,
  });
});
