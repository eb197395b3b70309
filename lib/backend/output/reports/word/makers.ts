import type { z } from 'zod';
import type { Maker, OrderContext } from '@/lib/backend/output/orders/maker';
import type { ReportDocument } from '@/lib/contract/report-document';
import { marketQuery, operatorQuery, reportQuery, weeklyQuery, type MarketQuery } from '@/lib/contract/reports';
import { dataReport } from '../data/report';
import { industryReport } from '../industry/report';
import { operatorReport } from '../operators/report';
import { scopeOf, subjectOf } from '../scope';
import { weeklyReport } from '../weekly/report';

function wordMaker<Query extends MarketQuery>(
  query: z.ZodType<Query>,
  make: (context: OrderContext, query: Query) => Promise<ReportDocument>,
): Maker<Query> {
  return {
    query,
    formats: ['docx'],
    subject: (wanted, context) => subjectOf(context, scopeOf(context, wanted).market),
    async *write(wanted, context) {
      const [report, { writeWord }] = await Promise.all([make(context, wanted.query), import('./write')]);
      yield await writeWord(report, context.t, context.link);
    },
  };
}

export const dataReportMaker = wordMaker(reportQuery, dataReport);
export const industryReportMaker = wordMaker(marketQuery, industryReport);
export const weeklyReportMaker = wordMaker(weeklyQuery, weeklyReport);
export const operatorReportMaker = wordMaker(operatorQuery, operatorReport);
