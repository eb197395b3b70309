import Button from '@mui/material/Button';
import Box from '@mui/material/Box';
import GlobalStyles from '@mui/material/GlobalStyles';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import type { PageContext, Translate } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { PrintButton } from '@/components/ui/print-button';
import type { ReportDocument } from '@/lib/contract/report-document';
import { toQuery } from '@/lib/domain/route';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { reportQueryIn, REPORTS, type ReportKind } from './kinds';
import { Sections } from './sections';

export type ReportContext = Pick<PageContext<'/dataReport'>, 'query' | 'user' | 't'>;

/** About what A4 holds, so that charts are drawn at the width at which they print. */
const SHEET = { width: '100%', maxWidth: 720, mx: 'auto' };
const PAPER = { '@page': { size: 'A4', margin: '10mm 13mm' } };

export const isReportKind = (name: unknown): name is ReportKind => Object.keys(REPORTS).includes(String(name));

export function describe(t: Translate, { subject, startDate, endDate }: ReportDocument): string {
  return `${subject} · ${t('reports.days', { startDate, endDate })}`;
}

/** The report as it will be printed or downloaded. */
export async function reportPreview(kind: ReportKind, { query: given, user, t }: ReportContext): Promise<ReactNode> {
  const query = reportQueryIn(kind, given);
  const report = await call(REPORTS[kind].route, query);
  const { title, startDate, endDate, madeAt, sections } = report;
  const actions = (
    <>
      <Button href={REPORTS[kind].path + toQuery(query)}>{t('reports.back')}</Button>
      <PrintButton>{t('reports.print')}</PrintButton>
      {may(user, 'company:export') && (
        <Form
          route="POST /workbenches/order/add"
          values={{ kind, query: toQuery({ ...query, span: undefined, startDate, endDate }).slice(1) }}
          next="/orders/{id}"
          submit={t('reports.word')}
          button={{ variant: 'contained' }}
        />
      )}
    </>
  );
  const description = (
    <>
      {describe(t, report)}
      <br />
      {t('reports.madeBy', { product: t('common.productName'), madeAt })}
    </>
  );
  return (
    <Box sx={SHEET} data-for-print>
      <GlobalStyles styles={PAPER} />
      <Page {...{ title, description, actions }}>
        <Sections sections={sections} oneColumn oneSheet={kind === 'weeklyReport'} />
      </Page>
    </Box>
  );
}
