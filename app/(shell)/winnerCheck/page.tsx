import Button from '@mui/material/Button';
import { candidateColumns } from '@/components/ecosystem/columns';
import { questionFields, questionIn } from '@/components/ecosystem/question';
import { companyInField } from '@/components/ui/company/in-field';
import { Empty } from '@/components/ui/empty';
import { listPage } from '@/components/ui/list/list-page';
import { definePage } from '@/components/ui/page/define-page';
import { USUAL_YEARS } from '@/lib/domain/ecosystem';
import { toQuery } from '@/lib/domain/route';
import { send } from '@/lib/web/api';
import { inMarket } from '@/lib/web/market';
import { asksNothing } from '@/lib/web/paging';

const path = '/winnerCheck';

export default definePage(path, async ({ query: inAddress, title, t }) => {
  const given = inMarket(inAddress, false);
  const customer = await companyInField(t, path, given, 'customer');
  const asked = { ...given, ...questionIn({ ...given, customerId: customer.company?.id }) };
  const isFirstVisit = asksNothing(given);
  const reply = await (isFirstVisit
    ? send('GET /workbenches/winbidder/defaultPreview')
    : send('POST /workbenches/winbidder/previewQueryCooperation', asked));
  // The years keep a link from reading as a first visit, which would bring in the reader's own region.
  const settled = { years: String(USUAL_YEARS), ...given, region: reply.data?.region ?? given.region };
  const question = questionIn({ ...settled, customerId: customer.company?.id });
  const query = { ...settled, ...customer.shown };
  const actions = !!reply.data?.totalRows && (
    <Button variant="outlined" href={`/preview${toQuery({ result: 'ecosystem', ...question })}`}>
      {t('ecosystem.preview')}
    </Button>
  );
  return listPage({
    ...{ path, query, reply },
    name: 'candidates',
    label: reply.data ? t('ecosystem.list', { startDate: reply.data.startDate }) : title,
    header: { title, description: t('ecosystem.description'), actions },
    notes: customer.doubt,
    filters: await questionFields(t, query),
    columns: candidateColumns(t, question, reply.data),
    empty: <Empty title={t('ecosystem.none')} hint={t('ecosystem.noneHint')} />,
  });
});
