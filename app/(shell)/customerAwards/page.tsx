import { awardColumns, reasonOptions } from '@/components/customers/awards/columns';
import { Outcomes } from '@/components/customers/awards/outcomes';
import { CustomerNote } from '@/components/customers/customer-note';
import { managerFilter } from '@/components/customers/fields';
import { Empty } from '@/components/ui/empty';
import { choiceFilter } from '@/components/ui/form/common-fields';
import { narrowestRegions } from '@/components/ui/form/region-options';
import { ledgerFields } from '@/components/ui/ledger/filters';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { OUTCOMES } from '@/lib/domain/customers';
import { call, send } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { inMarket } from '@/lib/web/market';
import { MarketChips } from '@/components/ui/market-chips';

const path = '/customerAwards';

export default definePage(path, async ({ query: given, user, title, t }) => {
  const query: typeof given = { ...inMarket(given), region: narrowestRegions(given.region) };
  const asked = { ...query, withoutMall: query.withMall === 'true' ? undefined : 'true' };
  const [reply, managers, { period, keyCodes, region, startDate, endDate }] = await Promise.all([
    send('GET /workbenches/customer/awards', asked),
    call('GET /workbenches/customer/managers'),
    ledgerFields(t, query),
  ]);
  const outcomes = ([...OUTCOMES, 'others'] as const).map((value) => ({ value, label: t(`awards.outcomes.${value}`) }));
  return listPage({
    ...{ path, query, reply },
    name: 'awards',
    label: t('awards.listed'),
    header: { title, description: t('awards.description') },
    notes: (
      <>
        {reply.data?.usIsDefined === false && (
          <Note severity="warning">
            {t('awards.usUndefined')}{' '}
            {may(user, 'ourCompany:edit') && <Link href="/ourCompanies">{t('awards.defineUs')}</Link>}
          </Note>
        )}
        <CustomerNote {...{ path, query }} />
        <Outcomes outcomes={reply.data?.outcomes ?? []} query={query} />
      </>
    ),
    filters: {
      fields: [choiceFilter('outcome', t('awards.outcome'), t('awards.all'), outcomes)],
      children: <MarketChips {...{ path, query }} />,
      more: [
        ...managerFilter(t, managers),
        choiceFilter('reason', t('awards.reason'), t('awards.anyReason'), reasonOptions(t)),
        keyCodes,
        region,
        period,
        startDate,
        endDate,
        { name: 'withMall', kind: 'checkbox', label: t('market.withMall') },
      ],
    },
    columns: awardColumns(t, may(user, 'customer:edit')),
    sortedBy: 'day',
    exports: { kind: 'awards', query: asked },
    empty: <Empty title={t('awards.none')} hint={t('awards.noneHint')} />,
  });
});
