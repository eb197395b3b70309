import Button from '@mui/material/Button';
import { savedColumns } from '@/components/reports/saved-columns';
import { Empty } from '@/components/ui/empty';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import { call } from '@/lib/web/api';

export default definePage('/dataReport/saved', async ({ title, t }) => {
  const rows = await call('GET /workbenches/report/saved/list');
  const actions = (
    <>
      <Button href="/account/settings/channels">{t('delivery.title')}</Button>
      <Button href="/dataReport" variant="contained">
        {t('reports.saved.new')}
      </Button>
    </>
  );
  return (
    <Page {...{ title, actions }} description={t('reports.saved.scheduleHint')}>
      <Panel>
        {rows.length > 0 ? (
          <SmallTable label={title} columns={savedColumns(t)} rows={rows} />
        ) : (
          <Empty title={t('reports.saved.none')} hint={t('reports.saved.noneHint')} />
        )}
      </Panel>
    </Page>
  );
});
