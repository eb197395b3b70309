import { RegionPicker } from '@/components/sources/region-picker';
import { SetupForm } from '@/components/sources/setup-form';
import { TryFirst } from '@/components/sources/trial';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { call } from '@/lib/web/api';

export default definePage('/sources/setup', async ({ query, title, t }) => {
  const { regions, proposals } = await call('GET /collect/setup', query);
  // Back from a trial, what worked is ticked. What is on stays on.
  const working = [query.working ?? []].flat().flatMap((ids) => ids.split(','));
  const offers =
    working.length > 0
      ? proposals.map((each) => ({ ...each, chosen: each.enabled || working.includes(each.id) }))
      : proposals;
  return (
    <Page title={title} description={t('sources.setup.lead')}>
      <Panel title={t('sources.setup.regions')}>
        <RegionPicker chosen={regions} />
      </Panel>
      <Panel title={t('sources.setup.choose')}>
        <TryFirst regions={regions} proposals={offers} />
        <SetupForm regions={regions} proposals={offers} />
      </Panel>
    </Page>
  );
});
