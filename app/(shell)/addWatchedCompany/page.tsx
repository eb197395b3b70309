import { monitoringHeader, watchFilters } from '@/components/watches/frame';
import { StaleNote } from '@/components/sources/stale-note';
import { watchGroups } from '@/components/ui/company/watch-fields';
import { Empty } from '@/components/ui/empty';
import { Link } from '@/components/ui/link';
import { listPage } from '@/components/ui/list/list-page';
import { Note } from '@/components/ui/note';
import { noticeColumns } from '@/components/ui/notice/columns';
import { definePage } from '@/components/ui/page/define-page';
import { familyOf, NOTICE_TYPES } from '@/lib/domain/notice-types';
import { single } from '@/lib/web/addresses';
import { call, send } from '@/lib/web/api';

const path = '/addWatchedCompany';

export default definePage(path, async ({ query, t }) => {
  const id = single(query.watchId);
  const search = { ...query, watched: query.watched || 'all' };
  const [reply, watches, only] = await Promise.all([
    send('POST /workbenches/straw/subject/search', search),
    watchGroups(),
    id ? call('GET /workbenches/company/monitor/detail/{id}', { id }) : null,
  ]);
  const types = NOTICE_TYPES.filter((type) => familyOf(type) === type).map((value) => ({
    value,
    label: t(`noticeTypes.${value}`),
  }));
  const isBare = watches.total === 0;
  return listPage({
    ...{ path, query, reply },
    name: 'feed',
    label: t('watches.feed'),
    header: monitoringHeader(t, path, watches),
    notes: (
      <>
        <StaleNote />
        {only && (
          <Note>
            {t('watches.onlyOne', { name: only.name })} <Link href={path}>{t('customers.showAll')}</Link>
          </Note>
        )}
      </>
    ),
    filters: isBare
      ? undefined
      : {
          fields: [
            { name: 'keyword', kind: 'search', label: t('search.keyword'), placeholder: t('search.keywordHint') },
          ],
          more: [
            ...watchFilters(t, watches.groups, ['watched', 'watchGroup']),
            { name: 'type', label: t('search.type'), kind: 'multi', options: types, width: 140 },
          ],
        },
    columns: noticeColumns(t, reply.data?.words.join(' ')).map((column) => ({
      ...column,
      hidden: column.key === 'winners' ? false : column.hidden === true || column.key === 'regionName',
    })),
    exports: { kind: 'notices', query: search },
    sortedBy: 'publishedAt',
    empty: (
      <Empty
        title={t(isBare ? 'watches.none' : 'watches.quiet')}
        hint={t(isBare ? 'watches.noneHint' : 'watches.quietHint')}
      />
    ),
  });
});
