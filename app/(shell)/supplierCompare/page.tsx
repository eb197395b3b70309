import { redirect } from 'next/navigation';
import { ComparisonChart, ComparisonTable, loadCompared } from '@/components/portraits/comparison';
import { loadMeetings, MeetingsPanel } from '@/components/portraits/tie-panels';
import { Chips } from '@/components/ui/chips';
import { resolveCompany } from '@/components/ui/company/resolve';
import { Empty } from '@/components/ui/empty';
import { Filters } from '@/components/ui/form/filters';
import { ledgerFields, ledgerFilterIn } from '@/components/ui/ledger/filters';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { toQuery } from '@/lib/domain/route';
import { single } from '@/lib/web/addresses';
import { send } from '@/lib/web/api';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';

const path = '/supplierCompare';

const MOST = 4;

export default definePage(path, async ({ query, title, t }) => {
  const filter = { ...ledgerFilterIn(inMarket(query)), startDate: undefined, endDate: undefined };
  const addressOf = (ids: string[]): string => path + toQuery({ ...filter, ids: [...new Set(ids)] });
  const asked = [...new Set([query.ids ?? []].flat())];
  const name = single(query.companyName)?.trim();
  if (name && asked.length < MOST) {
    const { company, instead } = await resolveCompany({ name }, ({ id }) => addressOf([...asked, id]));
    return company ? redirect(addressOf([...asked, company.id])) : instead;
  }
  const records = await Promise.all(
    asked.slice(0, MOST).map((id) => send('GET /workbenches/companyRecord/detail/{id}', { id })),
  );
  const companies = new Map(records.flatMap((reply) => (reply.success ? [[reply.data.id, reply.data] as const] : [])));
  const ids = [...companies.keys()];
  const [suppliers, meetings, { period, region, industry, keyCodes, branches }] = await Promise.all([
    Promise.all([...companies.values()].map((company) => loadCompared(company, filter))),
    loadMeetings([...companies.values()], filter),
    ledgerFields(t, query),
  ]);
  const chips = suppliers.map(({ company }) => ({
    ...{ label: `${company.name} ×`, title: t('portraits.compare.remove') },
    href: addressOf(ids.filter((id) => id !== company.id)),
  }));
  const label = t('portraits.compare.add');
  return (
    <Page title={title}>
      {(name || asked.length > MOST) && <Note severity="warning">{t('portraits.compare.full', { most: MOST })}</Note>}
      {records.some(({ success }) => !success) && <Note severity="warning">{t('portraits.compare.gone')}</Note>}
      <Panel className="no-print">
        <Filters
          key={ids.join()}
          path={path}
          query={{ ...filter, ids }}
          fields={[{ name: 'companyName', kind: 'search', suggest: 'company', label, placeholder: label }]}
          more={[period, region, industry, keyCodes, branches]}
        >
          <MarketChips path={path} query={{ ...filter, ids }} />
          {chips.length > 0 && <Chips label={t('portraits.compare.chosen')} chips={chips} />}
        </Filters>
      </Panel>
      {suppliers.length < 2 ? (
        <Panel>
          <Empty title={t('portraits.compare.needs', { count: suppliers.length })} hint={t('portraits.compare.hint')} />
        </Panel>
      ) : (
        <>
          <ComparisonTable t={t} suppliers={suppliers} />
          <MeetingsPanel t={t} meetings={meetings} filter={filter} />
          <ComparisonChart t={t} suppliers={suppliers} />
        </>
      )}
    </Page>
  );
});
