import { noticeExport } from '@/lib/backend/output/exports/notices';
import type { Maker } from '@/lib/backend/output/orders/maker';
import { dataReportMaker, industryReportMaker, operatorReportMaker, weeklyReportMaker } from '@/lib/backend/output/reports/word/makers';
import type { OrderKind } from '@/lib/contract/order-kinds';
import { ecosystemExport } from '@/lib/backend/output/exports/ecosystem';
import { forecastExport } from '@/lib/backend/output/exports/forecasts';
import { lotExport } from '@/lib/backend/output/exports/statistics/lots';
import { partyExport } from '@/lib/backend/output/exports/statistics/parties';
import { topTenReport } from '@/lib/backend/output/exports/statistics/top-ten';
import { awardExport, customerExport } from '@/lib/backend/output/exports/customer-lists';

// prettier-ignore
export const makers: Record<OrderKind, Maker> = {
  notices: noticeExport,
  forecasts: forecastExport,
  lots: lotExport,
  customers: customerExport,
  awards: awardExport,
  buyers: partyExport('buyer'),
  winners: partyExport('winner'),
  ecosystem: ecosystemExport,
  topTen: topTenReport,
  dataReport: dataReportMaker,
  industryReport: industryReportMaker,
  weeklyReport: weeklyReportMaker,
  operatorReport: operatorReportMaker,
};
