import { Canvas } from '@/components/graph/canvas';
import { tieColumns } from '@/components/graph/columns';
import { companyField, kindField } from '@/components/graph/filters';
import { outwards, PathSteps } from '@/components/graph/path-steps';
import { companyInField } from '@/components/ui/company/in-field';
import { companyInPath } from '@/components/ui/company/resolve';
import { CompanyTabs } from '@/components/ui/company/tabs';
import { Empty } from '@/components/ui/empty';
import { Filters } from '@/components/ui/form/filters';
import { ledgerFields, ledgerFilterIn } from '@/components/ui/ledger/filters';
import { DataList } from '@/components/ui/list/data-list';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { WithMessages } from '@/components/ui/wording/with-messages';
import { call, send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';

export default definePage('/graphChart/{name}', async ({ params, query: inAddress, user, t }) => {
  const given = inMarket(inAddress, false);
  const { company, instead } = await companyInPath('/graphChart', params.name, given);
  if (!company) return instead;
  const path = `/graphChart/${encodeURIComponent(company.name)}`;
  const start = await companyInField(t, path, given, 'from');
  const [query, filter] = [{ ...given, ...start.shown }, ledgerFilterIn(given)];
  const asked = { ...given, ...filter, companyId: company.id };
  const [record, graph, ties, route, { period, region, keyCodes, startDate, endDate, branches }] = await Promise.all([
    call('GET /workbenches/companyRecord/detail/{id}', { id: company.id }),
    send('POST /workbenches/company/relationship', asked),
    send('GET /workbenches/statistic/company/relation', asked),
    start.doubt
      ? null
      : send('GET /workbenches/company/path', { ...filter, companyId: company.id, fromId: start.company?.id }),
    ledgerFields(t, given),
  ]);
  const refusal = [graph, ties].find(({ success }) => !success);
  return (
    <Page title={company.name} description={company.placeName} extra={<CompanyTabs company={record} current="graph" />}>
      <Panel className="no-print">
        <Filters
          {...{ path, query }}
          problems={refusal?.fields}
          fields={[{ name: 'keyword', kind: 'search', label: t('graph.keyword'), placeholder: t('graph.keyword') }]}
          more={[
            kindField(t),
            period,
            region,
            keyCodes,
            { name: 'minAmount', kind: 'number', label: t('graph.minAmount'), width: 112 },
            startDate,
            endDate,
            branches,
          ]}
        >
          <MarketChips {...{ path, query }} />
        </Filters>
      </Panel>
      {refusal && <Note severity="error">{refusal.message}</Note>}
      {graph.data?.branches[0]?.groups.length ? (
        <Panel>
          <WithMessages namespaces={['graph', 'ties']}>
            <Canvas graph={graph.data} toUs={route?.data ? outwards(route.data) : []} {...{ path, query, filter }} />
          </WithMessages>
        </Panel>
      ) : null}
      {ties.data?.totalRows !== 0 && (
        <Panel title={t('graph.path.title')}>
          <div style={{ display: 'grid', gap: 12 }}>
            {start.doubt ??
              (route?.data && <PathSteps path={route.data} filter={filter} maySetUs={may(user, 'ourCompany:edit')} />)}
            <Filters
              {...{ path, query }}
              label={t('graph.path.title')}
              fields={[companyField('from', t('graph.path.from'))]}
            />
          </div>
        </Panel>
      )}
      {ties.success && (
        <DataList
          {...{ path, query }}
          name="ties"
          label={t('graph.list')}
          page={ties.data}
          columns={tieColumns(t, company, filter)}
          sortedBy="amount"
          empty={<Empty title={t('graph.none')} hint={t('graph.noneHint')} />}
        />
      )}
    </Page>
  );
});
