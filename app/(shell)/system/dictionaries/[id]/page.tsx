import { entryColumns, EntryForm } from '@/components/platform/dictionaries';
import { Empty } from '@/components/ui/empty';
import { listPage } from '@/components/ui/list/list-page';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { call, send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

export default definePage('/system/dictionaries/{id}', async ({ params: { id }, query, user, t }) => {
  const [type, reply] = await Promise.all([
    call('GET /sysDictType/detail', { id }),
    send('GET /sysDictData/list', { typeId: id }),
  ]);
  const actions = !type.fixed && may(user, 'dictionary:add') && <EntryForm type={type} />;
  return listPage({
    ...{ path: `/system/dictionaries/${id}`, query, reply },
    name: 'entries',
    label: t('dictionaries.entries'),
    header: { title: type.name, description: type.remark, actions },
    notes: type.fixed && <Note>{t('dictionaries.fixedEntries')}</Note>,
    columns: entryColumns(t, user, type),
    empty: <Empty title={t('dictionaries.noEntries')} hint={t('dictionaries.noEntriesHint')} />,
  });
});
