import type { ReactNode } from 'react';
import { history, operatorHistory } from '@/components/graph/cooperation/history';
import { overview } from '@/components/graph/cooperation/overview';
import { COOPERATION as path, type Subject } from '@/components/graph/cooperation/subject';
import { companyField, kindField } from '@/components/graph/filters';
import { companyInField } from '@/components/ui/company/in-field';
import { operatorField } from '@/components/ui/company/operator-field';
import { CompanyTabs } from '@/components/ui/company/tabs';
import { Empty } from '@/components/ui/empty';
import { Filters } from '@/components/ui/form/filters';
import type { FieldSpec } from '@/components/ui/form/types';
import { ledgerFields, ledgerFilterIn } from '@/components/ui/ledger/filters';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import type { CompanyRef } from '@/lib/contract/companies';
import { FAILURES } from '@/lib/domain/failures';
import { call, CallFailed } from '@/lib/web/api';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';

async function viewOf(subject: Subject, other?: CompanyRef): Promise<ReactNode> {
  try {
    if (subject.query.operatorId) return await operatorHistory(subject);
    return await (other || subject.query.view === 'lots' ? history(subject, other) : overview(subject));
  } catch (error) {
    if (!(error instanceof CallFailed) || error.reply.code !== FAILURES.badInput.code) throw error;
    return <Note severity="error">{error.reply.message}</Note>;
  }
}

export default definePage(path, async ({ query: asked, title, t }) => {
  const given = inMarket(asked, false);
  const [one, other, operator, { period, region, keyCodes, startDate, endDate, branches }] = await Promise.all([
    companyInField(t, path, given, 'company'),
    companyInField(t, path, given, 'other'),
    operatorField(t, t('companies.operator')),
    ledgerFields(t, given),
  ]);
  const second = one.company && one.company.id !== other.company?.id ? other.company : undefined;
  const query = { ...given, ...one.shown, ...other.shown, ...(second && { view: undefined, operatorId: undefined }) };
  const filter = ledgerFilterIn(given);
  const options = [
    { value: '', label: t('cooperation.units') },
    { value: 'lots', label: t('cooperation.lots') },
  ];
  const views: FieldSpec[] = second
    ? []
    : [{ name: 'view', kind: 'select', label: t('cooperation.view'), options, width: 112 }, operator];
  const company = one.company ?? other.company;
  const doubt = one.doubt ?? other.doubt;
  const record = company && (await call('GET /workbenches/companyRecord/detail/{id}', { id: company.id }));
  return (
    <Page
      title={record?.name ?? title}
      description={record ? record.placeName : t('cooperation.description')}
      extra={record && <CompanyTabs company={record} current="cooperation" />}
    >
      <Panel className="no-print">
        <Filters
          {...{ path, query }}
          fields={[companyField('company', t('cooperation.company')), companyField('other', t('cooperation.other'))]}
          more={[...views, kindField(t), period, region, keyCodes, startDate, endDate, branches]}
        >
          <MarketChips {...{ path, query }} />
        </Filters>
      </Panel>
      {doubt ??
        (company ? (
          await viewOf({ t, company, query, filter }, second)
        ) : (
          <Panel>
            <Empty title={t('cooperation.start')} hint={t('cooperation.startHint')} />
          </Panel>
        ))}
    </Page>
  );
});
