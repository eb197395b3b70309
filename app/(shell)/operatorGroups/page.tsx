import { Empty } from '@/components/ui/empty';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import type { Column } from '@/components/ui/list/types';
import { definePage } from '@/components/ui/page/define-page';
import { wordRuleColumns, wordRuleFields } from '@/components/ui/word-rule';
import type { OperatorGroup } from '@/lib/contract/companies';
import { send } from '@/lib/web/api';

const path = '/operatorGroups';

export default definePage(path, async ({ query, title, t }) => {
  const hints = { words: t('operatorGroups.wordsHint'), excludes: t('operatorGroups.excludesHint') };
  const companies: Column<OperatorGroup> = {
    ...{ key: 'companies', header: t('operatorGroups.companies'), width: 100, align: 'right' },
    cell: (group) => (
      <Link href={`/companies?operatorId=${group.id}`}>{t('words.count', { count: group.companies })}</Link>
    ),
  };
  const actions: Column<OperatorGroup> = {
    ...{ key: 'actions', header: t('words.actions'), width: 80, card: 'actions' },
    cell: (group) => (
      <Form
        route="POST /workbenches/operatorGroup/edit"
        values={{ id: group.id }}
        dialog={{ opener: t('words.edit'), title: t('operatorGroups.edit') }}
        button={{ size: 'small' }}
        fields={wordRuleFields(t, hints, group)}
        submit={t('words.save')}
        done={t('operatorGroups.saved')}
      />
    ),
  };
  return listPage<OperatorGroup>({
    ...{ path, query },
    reply: await send('GET /workbenches/operatorGroup/page', query),
    name: 'operatorGroups',
    label: t('operatorGroups.list'),
    header: { title, description: t('operatorGroups.description') },
    columns: [...wordRuleColumns(t), companies, actions],
    empty: <Empty title={t('operatorGroups.none')} />,
  });
});
