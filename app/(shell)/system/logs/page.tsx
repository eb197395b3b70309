import { logList, operationColumns } from '@/components/operations/logs';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';

export default definePage('/system/logs', async (context) => {
  const reply = await send('GET /sysOpLog/page', context.query);
  return listPage({
    ...logList('operations', context, reply.data?.actions),
    reply,
    columns: operationColumns(context.t),
  });
});
