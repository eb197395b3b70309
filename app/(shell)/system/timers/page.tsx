import Button from '@mui/material/Button';
import { isOpen, timerColumns } from '@/components/operations/timers';
import { listPage } from '@/components/ui/list/list-page';
import { Live } from '@/components/ui/live';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';

const path = '/system/timers';

export default definePage(path, async ({ query, user, title, t }) => {
  const reply = await send('GET /sysTimers/list');
  const actions = (
    <Button href="/system/jobs?searchStatus=failed" variant="outlined">
      {t('timers.failedJobs')}
    </Button>
  );
  return listPage({
    ...{ path, query, reply },
    name: 'timers',
    label: t('timers.list'),
    header: { title, actions, description: t('timers.description') },
    notes: reply.data?.some(({ lastRun }) => isOpen(lastRun)) && (
      <Live route="GET /sysTimers/list" input={{}} shown={reply.data} seconds={2} reloads={false} />
    ),
    columns: timerColumns(t, user),
    empty: null,
  });
});
