import { Conditions } from '@/components/statistics/conditions';
import { Empty } from '@/components/ui/empty';
import { Form } from '@/components/ui/form/form';
import { narrowestRegions } from '@/components/ui/form/region-options';
import { ledgerFields } from '@/components/ui/ledger/filters';
import { lotColumns } from '@/components/ui/ledger/lot-columns';
import { TotalsLine } from '@/components/ui/ledger/totals-line';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { mayOrder } from '@/lib/web/orders';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';
import { SharesLine } from '@/components/ui/ledger/shares-line';

const path = '/tenderDetail';

const AMOUNTS = ['known', 'unknown', 'absurd', 'budgeted'] as const;

export default definePage(path, async ({ query: given, user, title, t }) => {
  const query = { ...inMarket(given, false), region: narrowestRegions(given.region) };
  const [reply, fields] = await Promise.all([
    send('POST /workbenches/statistic/company/history', query),
    ledgerFields(t, query),
  ]);
  const { totals, shares, conditions = [] } = reply.data ?? {};
  const options = [
    { value: '', label: t('statistics.amounts.all') },
    ...AMOUNTS.map((value) => ({ value, label: t(`statistics.amounts.${value}`) })),
  ];
  const { period, region, industry, keyCodes, method, startDate, endDate, branches } = fields;
  return listPage({
    ...{ path, query, reply },
    name: 'lots',
    label: t('statistics.lots.list'),
    header: { title, description: totals && <TotalsLine totals={totals} filter={{ ...query, pageNo: undefined }} /> },
    notes: (
      <>
        {shares && shares.median !== null && (
          <Note>
            <SharesLine shares={shares} />
          </Note>
        )}
        <Conditions conditions={conditions} query={query} />
        {given.amounts === 'absurd' && (
          <Note
            severity="warning"
            action={may(user, 'notice:edit') && <Link href="/absurdAmounts">{t('absurdAmounts.review')}</Link>}
          >
            {t('absurdAmounts.leftOut')}
          </Note>
        )}
      </>
    ),
    filters: {
      fields: [
        {
          name: 'keyword',
          kind: 'search',
          label: t('decision.prices.keyword'),
          placeholder: t('decision.prices.keyword'),
        },
        { name: 'amounts', label: t('statistics.amounts.label'), kind: 'select', options },
      ],
      children: <MarketChips {...{ path, query }} />,
      more: [period, region, industry, keyCodes, method, startDate, endDate, branches],
    },
    columns: lotColumns(t, { withBudget: true }),
    exports: { kind: 'lots' },
    // Rankings know no brands or keywords.
    actions: !given.brand && !given.keyword && mayOrder(user, 'topTen') && (
      <Form
        route="GET /workbenches/company/TopTen/createOrder"
        values={query as object}
        next="/orders/{id}"
        submit={t('exports.kinds.topTen')}
        button={{ size: 'small', variant: 'text' }}
      />
    ),
    sortedBy: 'day',
    empty: <Empty title={t('statistics.lots.none')} hint={t('statistics.lots.noneHint')} />,
  });
});
