import Button from '@mui/material/Button';
import { logColumns } from '@/components/delivery/log-columns';
import { Empty } from '@/components/ui/empty';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { DELIVERY_STATES } from '@/lib/domain/delivery';
import { send } from '@/lib/web/api';

const path = '/deliveries';

export default definePage(path, async ({ query, title, t }) => {
  const states = DELIVERY_STATES.map((value) => ({ value, label: t(`delivery.states.${value}`) }));
  const options = [{ value: '', label: t('delivery.allStates') }, ...states];
  const actions = (
    <Button href="/account/settings/channels" variant="outlined">
      {t('delivery.title')}
    </Button>
  );
  return listPage({
    ...{ path, query, reply: await send('GET /delivery/page', query) },
    name: 'deliveries',
    label: title,
    header: { title, description: t('delivery.logHint'), actions },
    filters: { fields: [{ name: 'state', label: t('delivery.columns.state'), kind: 'select', options, width: 140 }] },
    columns: logColumns(t),
    empty: <Empty title={t('delivery.logEmpty')} hint={t('delivery.logEmptyHint')} />,
  });
});
