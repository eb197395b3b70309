import { VisitNotes } from '@/components/customers/visit-notes';
import { Sections } from '@/components/reports/sections';
import { companyInPath } from '@/components/ui/company/resolve';
import { CompanyTabs } from '@/components/ui/company/tabs';
import { MarketChips } from '@/components/ui/market-chips';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { PrintButton } from '@/components/ui/print-button';
import { marketIn } from '@/lib/domain/market';
import { call } from '@/lib/web/api';
import { inMarket, marketNameOf } from '@/lib/web/market';

export default definePage('/visitBrief/{name}', async ({ params, query: given, user, title, t }) => {
  const { company, instead } = await companyInPath('/visitBrief', params.name, given);
  if (!company) return instead;
  const query = inMarket(given);
  const [record, { sections, madeAt }] = await Promise.all([
    call('GET /workbenches/companyRecord/detail/{id}', { id: company.id }),
    call('GET /workbenches/report/visit', { ...marketIn(query), companyId: company.id }),
  ]);
  return (
    <Page
      title={company.name}
      description={[title, t(`market.${marketNameOf(query)}`), madeAt].join(' · ')}
      actions={<PrintButton>{t('reports.print')}</PrintButton>}
      extra={<CompanyTabs company={record} current="visit" />}
    >
      <div className="no-print">
        <MarketChips path={`/visitBrief/${encodeURIComponent(company.name)}`} query={query} />
      </div>
      <Sections sections={sections} oneColumn oneSheet />
      <VisitNotes companyId={company.id} user={user} />
    </Page>
  );
});
