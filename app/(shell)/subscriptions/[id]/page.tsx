import { Actions, Outlets } from '@/components/subscriptions/parts';
import { Empty } from '@/components/ui/empty';
import { FeedAddress } from '@/components/ui/feed-address';
import { Link } from '@/components/ui/link';
import { DataList } from '@/components/ui/list/data-list';
import { noticeColumns } from '@/components/ui/notice/columns';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { Row } from '@/components/ui/row';
import { searchAddress } from '@/lib/domain/subscriptions';
import { call } from '@/lib/web/api';

export default definePage('/subscriptions/{id}', async ({ params: { id }, query, t }) => {
  const [subscription, hits] = await Promise.all([
    call('GET /subscriptions/detail', { id }),
    call('GET /subscriptions/hits', { ...query, id }),
  ]);
  const description = (
    <Row>
      <span>{subscription.conditions.join(' · ')}</span>
      <Outlets subscription={subscription} />
    </Row>
  );
  return (
    <Page title={subscription.name} description={description} actions={<Actions subscription={subscription} />}>
      <DataList
        {...{ query, page: hits, path: `/subscriptions/${id}` }}
        name="subscriptionHits"
        label={t('subscriptions.recentHits')}
        columns={noticeColumns(t).map((column) => ({ ...column, sort: undefined }))}
        actions={<Link href={searchAddress(subscription.filter)}>{t('subscriptions.allMatches')}</Link>}
        empty={<Empty title={t('subscriptions.noHits')} hint={t('subscriptions.noHitsHint')} />}
      />
      <Panel title={t('subscriptions.feed')}>
        <FeedAddress kind="subscription" subject={id} />
      </Panel>
    </Page>
  );
});
