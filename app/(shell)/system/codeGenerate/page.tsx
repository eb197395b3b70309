import Button from '@mui/material/Button';
import { AssistantGuide } from '@/components/platform/assistant-guide';
import { codeAddress } from '@/components/platform/code-address';
import { GenerateSelected } from '@/components/platform/generate-selected';
import { Empty } from '@/components/ui/empty';
import { searchField } from '@/components/ui/form/common-fields';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';

const path = '/system/codeGenerate';

export default definePage(path, async ({ query, title, t }) => {
  const actions = (
    <Button href={codeAddress()} variant="contained">
      {t('codegen.all')}
    </Button>
  );
  const reply = await send('GET /codeGenerate/page', query);
  return listPage({
    ...{ path, query, reply },
    name: 'calls',
    label: t('codegen.list'),
    header: { title, actions, description: t('codegen.description') },
    filters: { fields: [searchField(t, t('codegen.searchHint'))] },
    columns: [
      {
        ...{ key: 'path', header: t('logs.route'), card: 'title' },
        cell: (call) => <Link href={codeAddress(call.id)}>{`${call.method} ${call.path}`}</Link>,
      },
      { key: 'summary', header: t('people.remark'), card: 'wide', cell: ({ summary }) => summary },
      {
        ...{ key: 'access', header: t('admin.permission'), width: 180 },
        cell: ({ access }) => (access === 'public' || access === 'signedIn' ? t(`codegen.${access}`) : access),
      },
    ],
    onSelection: <GenerateSelected label={t('codegen.selected')} />,
    empty: <Empty title={t('admin.noRecords')} hint={t('people.loosen')} />,
    after: reply.success && <AssistantGuide url={reply.data.mcpAddress} />,
  });
});
