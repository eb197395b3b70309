import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Filters } from '@/components/ui/form/filters';
import { Form } from '@/components/ui/form/form';
import type { FieldSpec } from '@/components/ui/form/types';
import { ledgerFields } from '@/components/ui/ledger/filters';
import { Note } from '@/components/ui/note';
import type { Translate } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import type { ReportDocument } from '@/lib/contract/report-document';
import { FAILURES } from '@/lib/domain/failures';
import { toQuery } from '@/lib/domain/route';
import type { Query } from '@/lib/web/addresses';
import { CallFailed, send } from '@/lib/web/api';
import { MarketChips } from '@/components/ui/market-chips';
import { MAX_PAGE_SIZE } from '@/lib/domain/wire';
import { CopyLink } from './copy-link';
import { reportQueryIn, REPORTS, type ReportKind } from './kinds';
import { describe, type ReportContext } from './preview';
import { savingFields } from './saving';
import { Sections } from './sections';
import { SpanChips } from './span-chips';

const LONGEST_NAME = 60;

/** The departments in the reader's data scope, where there is a choice. */
async function teamFields(t: Translate): Promise<FieldSpec[]> {
  const { data } = await send('GET /workbenches/pursuit/activity', { by: 'department', pageSize: MAX_PAGE_SIZE });
  const teams = (data?.rows ?? []).map(({ id, name }) => ({ value: id, label: name }));
  const options = [{ value: '', label: t('weekly.allTeams') }, ...teams];
  return teams.length > 1
    ? [{ name: 'departmentId', kind: 'select', label: t('weekly.team'), options, width: 140 }]
    : [];
}

async function fieldsOf(kind: ReportKind, t: Translate, query: Query): Promise<Record<'fields' | 'more', FieldSpec[]>> {
  const { region, industry, keyCodes, method, startDate, endDate } = await ledgerFields(t, query);
  const measure: FieldSpec = {
    ...{ name: 'measure', kind: 'select', label: t('reports.measure'), width: 120 },
    options: (['amount', 'lots'] as const).map((value) => ({ value, label: t(`statistics.measures.${value}`) })),
  };
  const withMall: FieldSpec = { name: 'withMall', kind: 'checkbox', label: t('market.withMall') };
  const own = {
    dataReport: [method, measure],
    industryReport: [],
    operatorReport: [measure, withMall],
    weeklyReport: [withMall],
  }[kind];
  const team = kind === 'weeklyReport' ? await teamFields(t) : [];
  return { fields: [], more: [...team, region, industry, keyCodes, ...own, startDate, endDate] };
}

function actionsOf(kind: ReportKind, t: Translate, query: Query, report: ReportDocument): ReactNode {
  const isWeekly = kind === 'weeklyReport';
  const name = isWeekly ? `${report.title} · ${report.subject}` : report.subject;
  const save = t(isWeekly ? 'weekly.schedule' : 'reports.saved.save');
  // A link that is passed on keeps its dates, so that it shows the same period on any day.
  const dated = { ...query, span: undefined, startDate: report.startDate, endDate: report.endDate };
  return (
    <>
      {(kind === 'dataReport' || isWeekly) && (
        <>
          <Button href="/dataReport/saved">{t('reports.saved.title')}</Button>
          <Form
            route="POST /workbenches/report/saved/add"
            values={{ ...query, kind }}
            fields={savingFields(t, name.slice(0, LONGEST_NAME), isWeekly ? 'weekly' : 'none')}
            dialog={{ opener: save, title: save }}
            button={{ variant: 'outlined' }}
            submit={t('people.save')}
            done={t('people.saved')}
            next="/dataReport/saved"
          />
        </>
      )}
      <CopyLink address={REPORTS[kind].path + toQuery(dated)}>{t('reports.share')}</CopyLink>
      <Button variant="contained" href={`/preview${toQuery({ report: kind, ...query })}`}>
        {t('reports.preview')}
      </Button>
    </>
  );
}

export async function reportPage(kind: ReportKind, context: ReportContext & { title: string }): Promise<ReactNode> {
  const { title, t } = context;
  const { path, route } = REPORTS[kind];
  const query = reportQueryIn(kind, context.query);
  const [reply, fields] = await Promise.all([send(route, query), fieldsOf(kind, t, query)]);
  if (!reply.success && reply.code !== FAILURES.badInput.code) throw new CallFailed(reply);
  const report = reply.success ? reply.data : null;
  return (
    <Page
      title={title}
      description={report && describe(t, report)}
      atThumb
      actions={report && actionsOf(kind, t, query, report)}
    >
      <Panel className="no-print">
        <Filters {...{ path, query }} {...fields} problems={reply.fields} lead={<SpanChips {...{ path, query }} />}>
          <MarketChips {...{ path, query }} />
        </Filters>
      </Panel>
      {report ? (
        <Sections sections={report.sections} oneSheet={kind === 'weeklyReport'} />
      ) : (
        <Note severity="error">{reply.message}</Note>
      )}
    </Page>
  );
}
