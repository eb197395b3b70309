import Button from '@mui/material/Button';
import { mailColumns, NotSetUp } from '@/components/messaging/deliveries';
import { Empty } from '@/components/ui/empty';
import { searchField, statusFilter } from '@/components/ui/form/common-fields';
import { listPage } from '@/components/ui/list/list-page';
import { Live } from '@/components/ui/live';
import { definePage } from '@/components/ui/page/define-page';
import { call, send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/system/email';
const STATES = ['queued', 'sent', 'failed'] as const;

export default definePage(path, async ({ query, user, title, t }) => {
  const [reply, { setUp }] = await Promise.all([send('GET /email/page', query), call('GET /email/status')]);
  const states = STATES.map((value) => ({ value, label: t(`admin.delivery.${value}`) }));
  const actions = setUp && may(user, 'mail:add') && (
    <Button href={`${path}/new`} variant="contained">
      {t('mail.write')}
    </Button>
  );
  const notes = (
    <>
      {!setUp && <NotSetUp group="mail" user={user} />}
      {reply.data?.rows.some(({ status }) => status === 'queued') && (
        <Live route="GET /email/page" input={query} shown={reply.data} seconds={2} reloads={false} />
      )}
    </>
  );
  return listPage({
    ...{ path, query, reply, notes },
    name: 'mails',
    label: t('mail.list'),
    header: { title, actions, description: t('mail.description') },
    filters: { fields: [statusFilter(t, states), searchField(t, t('mail.searchHint'))] },
    columns: mailColumns(t),
    empty: <Empty title={t('admin.noRecords')} hint={t('mail.noneHint')} />,
  });
});
