import { reportPage } from '@/components/reports/report-page';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { asksNothing } from '@/lib/web/paging';

export default definePage('/weeklyReport', async (context) => {
  // Opened bare, it is about the reader's own regions. A link shows every colleague the same ones.
  const profile = asksNothing(context.query) ? (await send('GET /workbenches/search/fit')).data : null;
  return reportPage('weeklyReport', { ...context, query: { region: profile?.regions, ...context.query } });
});
