import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Empty } from '@/components/ui/empty';
import { toQuery } from '@/lib/domain/route';
import { HOME, type Query } from '@/lib/web/addresses';
import { MARKETS } from '@/lib/web/market';

const NOT_FILTERS = ['keyword', 'pageNo', 'pageSize', 'page', 'size', 'sortField', 'sortOrder'];

export function NothingFound({ query, storeIsEmpty }: { query: Query; storeIsEmpty: boolean }): ReactNode {
  const t = useTranslations('search');
  if (storeIsEmpty) {
    return (
      <Empty title={t('noNotices')} hint={t('noNoticesHint')}>
        <Button variant="contained" href={HOME}>
          {t('toHome')}
        </Button>
      </Empty>
    );
  }
  const isFiltered = Object.entries(query).some(
    ([name, value]) => !['', '-1'].includes(String(value ?? '')) && !NOT_FILTERS.includes(name),
  );
  return (
    <Empty title={t('noHits')} hint={t(isFiltered ? 'noHitsFiltered' : 'noHitsHint')}>
      <Button
        variant="outlined"
        href={`/opportunityCheck${toQuery({ keyword: isFiltered ? query.keyword : '', ...MARKETS.all })}`}
      >
        {t(isFiltered ? 'dropFilters' : 'showAll')}
      </Button>
    </Empty>
  );
}
