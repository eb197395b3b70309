import type { ReactNode } from 'react';
import { CustomerNote } from '@/components/customers/customer-note';
import { FollowSelected } from '@/components/pursuits/follow';
import { Applied, ClearRecentForm } from '@/components/search/applied';
import { CompanyNote } from '@/components/search/company-note';
import { filterChoices, searchFilters } from '@/components/search/filters';
import { fitColumns } from '@/components/search/fit-column';
import { NothingFound } from '@/components/search/nothing-found';
import { OpenBeside } from '@/components/search/open-beside';
import { OriginNote } from '@/components/search/origin-note';
import { noticeInPane, Pane } from '@/components/search/pane';
import { rowActions, RowForms } from '@/components/search/row-actions';
import { StaleNote } from '@/components/sources/stale-note';
import { SubscribeButton } from '@/components/subscriptions/parts';
import { narrowestRegions } from '@/components/ui/form/region-options';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import { SelectionForm } from '@/components/ui/list/selection-form';
import { noticeColumns } from '@/components/ui/notice/columns';
import { CopySelectedNotices } from '@/components/ui/notice/share';
import { definePage, type PageContext } from '@/components/ui/page/define-page';
import type { Output } from '@/lib/contract';
import { summaryText } from '@/lib/domain/notice-summary';
import { single, type Query } from '@/lib/web/addresses';
import { call, send, tell } from '@/lib/web/api';
import { may } from '@/lib/web/pages';
import { asksNothing, listAddress } from '@/lib/web/paging';
import type { Reply } from '@/lib/web/replies';
import { currentAddress } from '@/lib/web/viewer';
import { holderColumn, holdersOf } from '@/components/pursuits/holders';
import { RowKeys } from '@/components/search/row-keys';
import { toSubscribe } from '@/components/search/to-subscribe';
import { MarketChips } from '@/components/ui/market-chips';
import { askLeftOut, LeftOut } from '@/components/ui/notice/left-out';
import { inMarket } from '@/lib/web/market';
import { wholeNotice } from '../bidsDetails/whole-notice';

const path = '/opportunityCheck';

interface Search {
  query: Query;
  search: Query;
  defaultRegion: string | undefined;
  reply: Reply<Output<'POST /workbenches/straw/subject/search'>>;
}

async function runSearch(given: Query): Promise<Search> {
  // A link with any query shows every colleague the same notices, so ICT and the default region apply only without one.
  const isBare = asksNothing(given);
  const defaultRegion = isBare ? (await call('GET /workbenches/straw/subject/subject/defRegion'))?.code : undefined;
  const query: Query = { ...inMarket(given, isBare), region: narrowestRegions(defaultRegion ?? given.region) };
  const search = { synonyms: 'true', ...query };
  const keyword = single(query.keyword);
  if (keyword && !query.pageNo) tell('POST /workbenches/search/recent', { keyword });
  const [reply] = await Promise.all([
    send('POST /workbenches/straw/subject/search', { straysLast: String(!query.sortField), ...search }),
    askLeftOut(search),
    filterChoices(query),
  ]);
  return { query, search, defaultRegion, reply };
}

async function List({ query: { notice, ...given }, user, title, t }: PageContext<typeof path>): Promise<ReactNode> {
  const { query, search, defaultRegion, reply } = await runSearch(given);
  const [overview, filters] = await Promise.all([
    call('GET /workbenches/straw/subject/overview'),
    searchFilters(t, query),
  ]);
  const [isBare, keyword] = [asksNothing(given), single(query.keyword)];
  const { rows = [], words = [], synonyms = [] } = reply.data ?? {};
  const showsHidden = query.hidden === 'true';
  const from = may(user, 'pursuit:add') ? await currentAddress() : undefined;
  const openId = reply.success && may(user, 'notice:get') ? noticeInPane(single(notice), reply.data) : undefined;
  const [holders, opened] = await Promise.all([
    holdersOf(user, rows),
    openId && wholeNotice({ id: openId, query: { keyword }, user, inPane: true }),
  ]);
  const pane = openId && reply.success && (
    <Pane id={openId} page={reply.data} {...{ path, query }}>
      {opened}
    </Pane>
  );
  const summaries = Object.fromEntries(rows.map((row) => [row.id, summaryText(row, t)]));
  return listPage({
    ...{ path, query, reply },
    name: 'notices',
    label: t('search.results'),
    header: {
      title,
      actions: <SubscribeButton search={toSubscribe(search)} />,
      description: (
        <span className="not-phone">
          {overview.newestPublishedAt && `${t('search.freshness', { time: overview.newestPublishedAt })} · `}
          <Link href="/account/settings/fit">{t('fit.open')}</Link>
        </span>
      ),
    },
    notes: (
      <>
        {isBare && <ClearRecentForm />}
        <RowForms showsHidden={showsHidden} />
        <StaleNote />
        <OriginNote query={query} />
        <CompanyNote query={query} />
        <CustomerNote {...{ path, query }} />
      </>
    ),
    filters: {
      ...filters,
      children: (
        <>
          <MarketChips {...{ path, query }} offered={['ict', 'withWorks', 'all']} />
          <Applied {...{ query, synonyms, isBare }} defaultRegion={defaultRegion ?? null} />
          <LeftOut search={search} />
        </>
      ),
    },
    columns: [
      ...noticeColumns(t, words.join(' ')),
      holderColumn(t, holders),
      ...fitColumns(t),
      rowActions(t, { showsHidden, from, held: holders.map(({ noticeId }) => noticeId) }),
    ],
    beside: openId ? { id: openId, pane } : undefined,
    after: (
      <>
        {may(user, 'notice:get') && (
          <OpenBeside address={listAddress(path, query, { pageNo: reply.data?.pageNo ?? 1 })} current={openId} />
        )}
        <RowKeys />
        <small className="no-print desktop-only">{t('search.keys')}</small>
      </>
    ),
    exports: { kind: 'notices', query: search },
    sortedBy: 'publishedAt',
    empty: <NothingFound query={query} storeIsEmpty={overview.total === 0} />,
    onSelection: (
      <>
        <FollowSelected user={user} />
        <CopySelectedNotices summaries={summaries} size="small" variant="outlined">
          {t('noticeSummary.copy')}
        </CopySelectedNotices>
        <SelectionForm
          route="POST /workbenches/search/hide"
          values={{ hidden: !showsHidden, wholeProject: query.sortField === 'fit' }}
          submit={t(showsHidden ? 'fit.unhide' : 'fit.hide')}
          done={t(showsHidden ? 'fit.unhidden' : 'fit.hidden')}
          button={{ size: 'small', variant: 'outlined' }}
        />
      </>
    ),
  });
}

export default definePage(path, List, ({ query: { notice, ...given } }) => [
  runSearch(given),
  send('GET /workbenches/straw/subject/overview'),
  send('GET /collect/freshness'),
]);
